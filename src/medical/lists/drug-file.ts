// A hospital's drug list: each row holds the names of one medicine.
import { refuseDoubt } from '../../base/errors.ts';
import { wordsOf } from '../../base/names.ts';
import { readTable } from '../../files/formats.ts';
import { FileError } from '../../files/limits.ts';
import type { InputFile } from '../../model/draft.ts';
import { languageOfHeader, namesIn, type List, type ListOptions } from './cells.ts';
import { isTbx, readTbx } from './tbx.ts';

const NAME =
  /\b(drugs?|medicines?|medications?|generics?|brands?|trade|names?|inn|ingredients?|synonyms?|source|target|translation|medicamentos?|farmacos?|genericos?|marcas?|nombres?|principio|sinonimos?|traduccion)\b/;
const NOT_A_NAME =
  /\b(class|category|type|code|id|form|route|dose|strength|notes?|manufacturer|clase|tipo|codigo|forma|via|dosis|notas?)\b/;

function holdsNames(header: string): boolean {
  const words = wordsOf(header);
  return !NOT_A_NAME.test(words) && (NAME.test(words) || languageOfHeader(header) !== undefined);
}

/** A formulary writes "Metformin (Glucophage) 500 mg tablet". */
function drugsIn(cell: string): string[] {
  return namesIn(cell.replace(/[()]/g, ';'))
    .map((name) => name.replace(/(^|,? )\d.*/, ''))
    .filter(Boolean);
}

export async function readDrugList(
  file: InputFile,
  options: ListOptions = {},
): Promise<List<string[]>> {
  if (isTbx(file)) {
    const entries = readTbx(file, options.encoding).map((entry) => [...entry.values()].flat());
    return { entries: entries.filter(({ length }) => length > 0), notices: [] };
  }
  const { header, rows, notices, doubt } = await readTable(file, {
    ...options,
    knows: holdsNames,
  });
  if (doubt) refuseDoubt(doubt);
  // Without headers, a column that repeats itself holds forms or classes, which would make all its medicines one.
  const isVaried = (at: number): boolean =>
    at === 0 || new Set(rows.map((row) => row[at])).size > 0.8 * rows.length;
  const named = header.map((name, at) =>
    header.some(holdsNames) ? holdsNames(name) : isVaried(at),
  );
  const names = rows.map((row) => row.flatMap((cell, at) => (named[at] ? drugsIn(cell) : [])));
  const entries = names.filter(({ length }) => length > 0);
  if (entries.length > 0) return { entries, notices };
  throw new FileError(
    'bad-file',
    file.path,
    'this names no medicine. Put the names of one medicine in each row.',
  );
}
