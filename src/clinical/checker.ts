// Checks segments. This is what runs in a worker.
import type { ListedLocale } from '../language/clinical-lists.ts';
import { worstFirst, type DrugEntry, type GlossaryEntry } from '../model/finding.ts';
import { compareReadings } from './comparing/compare.ts';
import { Glossary, type Stemmer } from './comparing/glossary.ts';
import { identified, type SegmentFinding } from './finding-ids.ts';
import { Drugs } from './reading/drugs.ts';
import type { Reading } from './reading/facts.ts';
import { Reader } from './reading/reader.ts';

export interface CheckSettings {
  lang?: string;
  sourceLang?: string;
  isTranslated: boolean;
  glossary: readonly GlossaryEntry[];
  drugs: readonly DrugEntry[];
}

export interface SegmentTexts {
  source?: string;
  references: (string | null)[];
  /** One for each system. */
  translations: string[];
}

/** What a source without a reader can still show, beside a reference. */
const SOURCE_ONLY = new Set(['untranslated', 'glossary', 'source']);

function weightOf(findings: SegmentFinding[]): number {
  return findings.reduce((sum, { severity }) => sum + (severity === 'critical' ? 1000 : 1), 0);
}

export class Checker {
  private readonly sourceReader: Reader;
  private readonly targetReader: Reader;
  private readonly glossary?: Glossary;

  /** The locales and the stemmers are the source's and the target's. Stemmers serve the glossary. */
  constructor(
    private readonly settings: CheckSettings,
    locales: ListedLocale[],
    stemmers: Stemmer[],
  ) {
    const drugs = settings.drugs.length > 0 ? new Drugs(settings.drugs) : undefined;
    this.sourceReader = new Reader(locales[0], drugs);
    this.targetReader = new Reader(locales[1], drugs);
    if (settings.glossary.length > 0)
      this.glossary = new Glossary(
        settings.glossary,
        [this.sourceReader, this.targetReader],
        stemmers,
      );
  }

  /** Each translation's findings. */
  check({ source, references, translations }: SegmentTexts): SegmentFinding[][] {
    const hasReference = references.some((text) => text !== null);
    const hasSource = source !== undefined && (source.trim() !== '' || !hasReference);
    const needsReference =
      !hasSource || (!this.sourceReader.language.code && this.targetReader.language.code !== '');
    const from = hasSource ? this.sourceReader.read(source) : undefined;
    const models = references.map((text) =>
      needsReference && text !== null ? this.targetReader.read(text) : undefined,
    );
    return translations.map((text) => {
      const translation = this.targetReader.read(text);
      const bySource = from ? this.againstSource(from, translation) : [];
      const byReference = againstNearest(models, translation);
      return worstFirst(
        byReference
          ? [...byReference, ...bySource.filter(({ kind }) => SOURCE_ONLY.has(kind))]
          : bySource,
      );
    });
  }

  private againstSource(source: Reading, translation: Reading): SegmentFinding[] {
    const { glossary, settings } = this;
    const differences = compareReadings([source, translation], {
      against: 'source',
      isTranslated: settings.isTranslated,
      glossary,
    });
    return identified(differences, [source, translation], { against: 'source' });
  }
}

/** A translation need agree with only one reference. */
function againstNearest(
  references: (Reading | undefined)[],
  translation: Reading,
): SegmentFinding[] | undefined {
  const all = references.flatMap((reference, index) => {
    if (!reference) return [];
    const differences = compareReadings([reference, translation], {
      against: 'reference',
      isTranslated: false,
    });
    return [
      identified(differences, [reference, translation], {
        against: 'reference',
        reference: index + 1,
      }),
    ];
  });
  return all.sort((a, b) => weightOf(a) - weightOf(b))[0];
}
