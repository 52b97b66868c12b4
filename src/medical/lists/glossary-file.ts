// A hospital's glossary, from a table or TBX.
import { refuseDoubt } from '../../base/errors.ts';
import { wordsOf } from '../../base/names.ts';
import { noticeOf, type Notice } from '../../base/notices.ts';
import { sameLanguage } from '../../base/tags.ts';
import { listed } from '../../base/wording.ts';
import { guessLanguage } from '../../clinical/languages.ts';
import { readTable } from '../../files/formats.ts';
import { FileError } from '../../files/limits.ts';
import { headerHint } from '../../import/roles/names.ts';
import type { InputFile } from '../../model/draft.ts';
import type { GlossaryEntry } from '../../model/finding.ts';
import { languageOfHeader, namesIn, type List, type ListOptions } from './cells.ts';
import { isTbx, readTbx } from './tbx.ts';

const SOURCE_TERM = /^(source |preferred )?(terms?|terminos?|words?|palabras?|phrases?)$/;
const TARGET_TERM = /^((required|approved|preferred) terms?|equivalente?s?)$/;

interface Column {
  lang?: string;
  role?: 'source' | 'target';
  /** Each entry's terms. */
  terms: string[][];
}

function roleOf(header: string): Column['role'] {
  const hint = headerHint(header);
  if (hint === 'target' || hint === 'translation' || TARGET_TERM.test(wordsOf(header)))
    return 'target';
  return hint === 'source' || SOURCE_TERM.test(wordsOf(header)) ? 'source' : undefined;
}

/** The source's column and the translation's: by language, else by role, else by place. */
function chooseColumns(path: string, all: Column[], { lang, sourceLang }: ListOptions): Column[] {
  const named = all.filter((column) => column.lang ?? column.role);
  const columns = named.length >= 2 ? named : all;
  const inLanguage = (tag: string | undefined): Column | undefined =>
    columns.find((column) => tag && column.lang?.toLowerCase() === tag.toLowerCase()) ??
    columns.find((column) => sameLanguage(column.lang, tag));
  let [source, target] = [inLanguage(sourceLang), inLanguage(lang)];
  const languages = columns.flatMap((column) => column.lang ?? []);
  const isOther = (tag: string | undefined, found: Column | undefined): boolean =>
    !!tag && !found && languages.length === columns.length;
  if (isOther(lang, target) || isOther(sourceLang, source)) {
    const wanted = isOther(lang, target) ? lang : sourceLang;
    throw new FileError(
      'bad-file',
      path,
      `this glossary has ${languages.join(', ')}, but not ${wanted}. Give one for these languages.`,
    );
  }
  source ??= columns.find((column) => column.role === 'source' && column !== target);
  target ??= columns.find((column) => column.role === 'target' && column !== source);
  const rest = columns.filter((column) => column !== source && column !== target);
  const needed = Number(!source) + Number(!target);
  if (source === target && source !== undefined)
    throw new FileError(
      'bad-file',
      path,
      'a glossary needs two different languages, and the source and the translation have the same.',
    );
  if (needed > 0 && rest.length !== needed) {
    const remedy =
      languages.length > 2
        ? `this glossary has ${languages.join(', ')}. Give both languages.`
        : 'a glossary needs a column of source terms and one of translations. Head them with their languages, or with "source" and "target".';
    throw new FileError('bad-file', path, remedy);
  }
  const chosen = [source ?? rest[0], target ?? rest[rest.length - 1]];
  // One glossary serves both directions, also where its columns do not say which is which.
  const [first, second] = chosen.map(
    (column) => column.lang ?? guessLanguage(column.terms.flat()).code,
  );
  const isTurned =
    (sameLanguage(first, lang) || sameLanguage(second, sourceLang)) &&
    !sameLanguage(second, lang) &&
    !sameLanguage(first, sourceLang);
  return isTurned ? chosen.reverse() : chosen;
}

export async function readGlossary(
  file: InputFile,
  options: ListOptions = {},
): Promise<List<GlossaryEntry>> {
  const { path } = file;
  let columns: Column[];
  let places: number[] | undefined;
  const notices: Notice[] = [];
  if (isTbx(file)) {
    const entries = readTbx(file, options.encoding);
    const languages = new Set(entries.flatMap((entry) => [...entry.keys()]));
    columns = [...languages].map((lang) => ({
      lang,
      terms: entries.map((entry) => entry.get(lang) ?? []),
    }));
  } else {
    const knows = (header: string): boolean => !!(languageOfHeader(header) ?? roleOf(header));
    const table = await readTable(file, { ...options, knows });
    if (table.doubt) refuseDoubt(table.doubt);
    if (table.rows.length === 0)
      throw new FileError(
        'bad-file',
        path,
        'this has a header, but no terms. Put one in each row.',
      );
    notices.push(...table.notices);
    places = table.rowNumbers;
    columns = table.header
      .map((header, at) => ({ header, terms: table.rows.map((row) => namesIn(row[at])) }))
      .filter(
        ({ header, terms }) =>
          (knows(header) || headerHint(header) === 'unknown') &&
          terms.some(({ length }) => length > 0),
      )
      .map(({ header, terms }) => ({
        lang: languageOfHeader(header),
        role: roleOf(header),
        terms,
      }));
  }
  const [sources, targets] = chooseColumns(path, columns, options).map(({ terms }) => terms);
  const entries = sources.flatMap((terms, at) =>
    targets[at].length > 0 ? terms.map((source) => ({ source, target: targets[at] })) : [],
  );
  if (entries.length === 0)
    throw new FileError('bad-file', path, 'no term has a translation here. Give each term one.');
  const halves = places?.filter((_, at) => sources[at].length > 0 !== targets[at].length > 0) ?? [];
  if (halves.length > 0)
    notices.push(
      noticeOf(
        'incomplete-terms',
        `${path}: a term or its translation is missing in row ${listed(halves)}, which is left out.`,
      ),
    );
  return { entries, notices };
}
