// Checks a whole test bed, in workers where that pays.
import { noticeOf, type Notice } from '../base/notices.ts';
import { languageName, languageOf } from '../base/tags.ts';
import { loadLocale } from '../language/clinical-lists.ts';
import { packOf } from '../language/packs.ts';
import { KIND_NAMES, type Kind } from '../model/finding-kinds.ts';
import type { CheckResult, DrugEntry, GlossaryEntry } from '../model/finding.ts';
import { segmentCount, type TestBed } from '../model/testbed.ts';
import { startStage, type WorkOptions } from '../runtime/progress.ts';
import { Runner } from '../runtime/runner.ts';
import type { CheckSettings, SegmentTexts } from './checker.ts';
import type { SegmentFinding } from './finding-ids.ts';
import { CLINICAL, MS_PER_CHARACTER } from './job-set.ts';
import { settleLanguages, type Languages } from './languages.ts';

export interface CheckOptions extends WorkOptions {
  /** The translation's locale, such as es-MX. By default its language, from the text. */
  lang?: string;
  /** The source's locale, likewise. */
  sourceLang?: string;
  glossary?: readonly GlossaryEntry[];
  /** Medicines to know beside the built-in ones. */
  drugs?: readonly DrugEntry[];
  /** The ids of findings that a person has accepted. */
  accepted?: readonly string[];
}

const BATCH_CHARACTERS = 20_000;
const WITHOUT_READER: Kind[] = ['number', 'unit', 'untranslated', 'placeholder', 'glossary'];

function batchesOf(bed: TestBed): { batches: SegmentTexts[][]; characters: number } {
  const batches: SegmentTexts[][] = [];
  let characters = 0;
  for (let segment = 0; segment < segmentCount(bed); segment++) {
    if (characters >= batches.length * BATCH_CHARACTERS) batches.push([]);
    const source = bed.source?.lines[segment];
    const references = bed.references.map(({ lines }) => lines[segment]);
    const translations = bed.systems.map(({ lines }) => lines[segment]);
    batches[batches.length - 1].push({ source, references, translations });
    for (const text of [source, ...references, ...translations]) characters += text?.length ?? 0;
  }
  return { batches, characters };
}

/** Which kinds these inputs leave unchecked, and why. */
function coverage(
  bed: TestBed,
  { lang, sourceLang }: Languages,
  settings: CheckSettings,
): Pick<CheckResult, 'notChecked' | 'notices'> {
  const [readsSource, readsTarget] = [sourceLang, lang].map(
    (tag) => !!tag && !!packOf(languageOf(tag)).clinicalLocales,
  );
  const hasReferences = bed.references.some(({ lines }) => lines.some((line) => line !== null));
  const isRead = readsTarget && (readsSource || hasReferences);
  const needs: Partial<Record<Kind, boolean>> = {
    untranslated: settings.isTranslated,
    glossary: !!bed.source && settings.glossary.length > 0,
    source: readsSource,
  };
  const notChecked = KIND_NAMES.filter(
    (kind) => !(needs[kind] ?? (isRead || WITHOUT_READER.includes(kind))),
  );
  const notices: Notice[] = [];
  if (!isRead) {
    const [tag, side] = readsTarget ? [sourceLang, 'source'] : [lang, 'translation'];
    const cause = tag
      ? `There is no reader for ${languageName(languageOf(tag))}`
      : `The ${side} was not recognised as a language with a reader (if it is one, give its language)`;
    notices.push(
      noticeOf(
        'no-reader',
        `${cause}, so only digits, units, placeholders, copies, blanks and the glossary were checked.`,
      ),
    );
  }
  if (!bed.source && settings.glossary.length > 0)
    notices.push(
      noticeOf('glossary-unused', 'The glossary was not used, because there is no source.'),
    );
  return { notChecked, notices };
}

export async function checkBed(bed: TestBed, options: CheckOptions): Promise<CheckResult> {
  const languages = settleLanguages(bed, options);
  const { lang, sourceLang } = languages;
  const { glossary = [], drugs = [] } = options;
  const isSameLanguage = !!lang && !!sourceLang && languageOf(lang) === languageOf(sourceLang);
  // Where the user named no language, a copy of the source is likelier than a back-translation.
  const isTranslated = !!bed.source && !(isSameLanguage && options.lang);
  const settings: CheckSettings = { lang, sourceLang, isTranslated, glossary, drugs };
  const key = JSON.stringify(settings);

  const locales = await Promise.all([sourceLang, lang].map(loadLocale));

  const { batches, characters } = batchesOf(bed);
  const runner = new Runner(CLINICAL, options, characters * MS_PER_CHARACTER);
  const advance = startStage(options, 'Checking', segmentCount(bed));
  const results: SegmentFinding[][][][] = [];
  await runner.each([...batches.keys()], async (index) => {
    results[index] = await runner.run('checkSegments', key, locales, batches[index]);
    advance(batches[index].length);
  });

  const accepted = new Set(options.accepted);
  const bySegment = results.flat();
  const systems = bed.systems.map(({ name }, system) => ({
    name,
    findings: bySegment.flatMap((findings, index) =>
      findings[system].map((finding) => ({
        segment: index + 1,
        ...finding,
        accepted: accepted.has(finding.id),
      })),
    ),
  }));
  const { notChecked, notices } = coverage(bed, languages, settings);
  return {
    lang: lang ?? null,
    sourceLang: sourceLang ?? null,
    segments: segmentCount(bed),
    systems,
    notChecked,
    notices: [...languages.notices, ...notices],
  };
}
