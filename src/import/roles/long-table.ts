// A long table has a row for each system and segment. It becomes one part for each system.
import { isNameLike } from '../../files/grid.ts';
import { FileError } from '../../files/limits.ts';
import { hinted, type Found } from '../found.ts';
import { namesSystems, textHint } from './names.ts';

/** The column that holds the translations. A reference is the same for all systems, and is not it. */
function outputOf(others: readonly Found[]): Found | undefined {
  const candidates = [
    hinted(others, 'system').filter(({ isChosen }) => isChosen),
    hinted(others, 'system'),
    hinted(others, 'translation'),
    hinted(others, 'target'),
    hinted(others, 'unknown').filter(({ lines }) => lines.some((cell) => !isNameLike(cell))),
    hinted(others, 'unknown'),
  ];
  return candidates.flat()[0];
}

function pick(part: Found, rows: readonly (number | undefined)[]): Found {
  const { lines, place } = part;
  const absent = new Set(part.absent);
  const numbers = place?.kind === 'cells' ? place.rows : [];
  return {
    ...part,
    lines: rows.map((row) => (row === undefined ? '' : lines[row])),
    scored: part.scored && rows.map((row) => part.scored?.[row ?? -1] ?? ''),
    absent:
      part.absent && rows.flatMap((row, i) => (row === undefined || absent.has(row) ? i : [])),
    place:
      place?.kind === 'cells'
        ? { ...place, rows: rows.map((row) => numbers[row ?? -1] ?? 0) }
        : place,
  };
}

/** What tells each row's segment: its id, or else its text and how often the system has had that. */
function segmentKeys(others: readonly Found[], systems: readonly string[]): string[] {
  const hasIds = hinted(others, 'id').length > 0;
  const hints = hasIds ? (['document', 'id'] as const) : (['document', 'source'] as const);
  const columns = hinted(others, ...hints);
  if (!hasIds && hinted(others, 'source').length === 0)
    columns.push(...hinted(others, 'reference'));
  // An id that never repeats numbers the rows, not the segments.
  const isRowId = ({ hint, lines }: Found): boolean =>
    hint === 'id' && new Set(lines).size === lines.length && new Set(systems).size > 1;
  if (columns.some(isRowId))
    return segmentKeys(
      others.filter((part) => !isRowId(part)),
      systems,
    );
  const seen = new Map<string, number>();
  return systems.map((system, row) => {
    const key = columns.map(({ lines }) => lines[row].trim()).join(':');
    if (hasIds) return key;
    const count = (seen.get(`${system}\t${key}`) ?? 0) + 1;
    seen.set(`${system}\t${key}`, count);
    return count === 1 && key !== '' ? key : `${key} ${count}`.trim();
  });
}

export function pivotLongTable(parts: readonly Found[], isScoreFile: boolean): Found[] | undefined {
  const naming = parts.find(({ label = '', isChosen }) => !isChosen && namesSystems(label));
  if (!naming) return undefined;
  const others = parts.filter((part) => part !== naming);
  const output = isScoreFile ? undefined : outputOf(others);
  const systems = naming.lines.map((name) => name.trim().normalize());
  const names = [...new Set(systems)];
  const keys = segmentKeys(others, systems);
  const repeats = names.length < systems.length || new Set(keys).size === 1;
  if (!isScoreFile && !(output && repeats && names.every((name) => isNameLike(`a${name}`))))
    return undefined;

  const refuse = (problem: string, row: number): never => {
    const number = naming.place?.kind === 'cells' ? naming.place.rows[row] : row + 1;
    throw new FileError('bad-file', naming.path, problem, `row ${number}`);
  };
  const varying = [...(output ? [output] : []), ...hinted(others, 'score')];
  const fixed = hinted(others, 'reference', 'source');
  const firstRows = new Map<string, number>();
  const rowsOf = new Map(names.map((name) => [name, new Map<string, number>()]));
  keys.forEach((key, row) => {
    if (systems[row] === '') refuse('this row names no system. Fill in its cell.', row);
    const own = rowsOf.get(systems[row]) as Map<string, number>;
    const [earlier, first] = [own.get(key) ?? row, firstRows.get(key) ?? row];
    if (varying.some(({ lines }) => lines[earlier] !== lines[row]))
      refuse(`"${systems[row]}" has another row for this segment. Keep one of them.`, row);
    const other = fixed.find(
      ({ lines }) => lines[row] && lines[first].trim() !== lines[row].trim(),
    );
    if (other)
      refuse(`"${other.label}" differs from this segment's earlier row. Make them the same.`, row);
    own.set(key, earlier);
    firstRows.set(key, first);
  });

  const segments = [...firstRows.keys()];
  const hasReference = hinted(others, 'reference', 'target').some((part) => part !== output);
  const shared = others
    .filter((part) => !varying.includes(part))
    .map((part) => pick(part, [...firstRows.values()]))
    .map((part): Found =>
      ['unknown', 'system'].includes(part.hint) ? { ...part, hint: 'ignore' } : part,
    );
  const spread = [...rowsOf].flatMap(([system, own]) =>
    varying.map((part): Found => {
      const rows = segments.map((key) => own.get(key));
      const one = { ...pick(part, rows), key: `${part.key}#${system}`, isUnnamed: false };
      one.origin = `${part.origin} of "${system}"`;
      if (part !== output) return { ...one, system };
      const gap = rows.indexOf(undefined);
      const twin = names.find(
        (name) => name !== system && name.toLowerCase() === system.toLowerCase(),
      );
      if (gap >= 0 && twin)
        refuse(
          `"${system}" is also spelt "${twin}". Give a system one name.`,
          systems.indexOf(twin),
        );
      if (gap >= 0) {
        refuse(
          `"${system}" has no row for this segment. Add one, with an empty cell if it gave no output.`,
          firstRows.get(segments[gap]) ?? 0,
        );
      }
      const hint = !hasReference && textHint(system) === 'reference' ? 'reference' : 'system';
      return { ...one, hint, name: system, label: system, isChosen: false };
    }),
  );
  return [...shared, ...spread];
}
