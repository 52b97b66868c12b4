// The folders in which WMT and mt-metrics-eval distribute a year's texts, for many language pairs.
import type { Message } from '../base/notices.ts';
import { sameLanguage, tagOf } from '../base/tags.ts';
import { fileNameOf, foldersOf } from '../files/paths.ts';
import type { Choices, Hint, InputFile } from '../model/draft.ts';
import type { PlacedFile } from './roles/files.ts';

const FOLDERS: Readonly<Record<string, Hint | 'human' | undefined>> = {
  sources: 'source',
  references: 'reference',
  'system-outputs': 'system',
  documents: 'document',
  'metric-scores': 'score',
  'human-scores': 'human',
};

/** As in "en-ja.refA.txt", "en-cs_CZ/", and the older "newstest2020-ende-src.en.txt". */
const PAIR =
  /(?:^|[./])([a-z]{2,3})-([a-z]{2,3}(?:_[A-Za-z]{2,4})?)(?=[./])|-([a-z]{2})([a-z]{2})-(?=src|ref)/;
/** The best kinds of human scores come first. */
const HUMAN_KINDS = ['mqm', 'esa', 'da-sqm', 'wmt-z', 'wmt'];

interface Entry {
  file: InputFile;
  kind: Hint | 'human';
  pair: string;
  name: string;
}

function entryOf(file: InputFile): Entry | undefined {
  const folders = foldersOf(file.path);
  const at = folders.findLastIndex((folder) => Object.hasOwn(FOLDERS, folder));
  const [kind, fileName] = [FOLDERS[folders[at]], fileNameOf(file.path)];
  const match = PAIR.exec([...folders.slice(at + 1), fileName].join('/'));
  if (file.role || !kind || !match) return undefined;
  if ((kind === 'score' || kind === 'human') && !fileName.endsWith('.seg.score')) return undefined;
  const [source, target] = match.slice(1).filter(Boolean);
  const name = fileName
    .replace(/\.(txt|seg\.score)$/, '')
    .replace(new RegExp(`^(.*[.-])?${source}-?${target}[.-](hyp\\.)?|\\.${target}$`, 'g'), '')
    .replace(/^ref\./, 'ref');
  return { file, kind, pair: `${source}-${target}`, name };
}

/** Where several pairs fit what the user chose, the first stands in until they say which. */
export function choosePair(
  pairs: readonly string[],
  { lang, sourceLang }: Choices,
  where: string,
): { pair: string; doubt?: Message } {
  const sides = (pair: string): string[] => pair.split(/-(.*)/);
  const near = pairs.filter((pair) => {
    const [source, target] = sides(pair);
    return (
      (!lang || sameLanguage(target, lang)) && (!sourceLang || sameLanguage(source, sourceLang))
    );
  });
  const exact = near.filter((pair) => tagOf(sides(pair)[1]) === tagOf(lang));
  const fitting = [exact, near].find(({ length }) => length > 0) ?? [];
  const [pair = pairs[0]] = fitting;
  if (fitting.length === 1) return { pair };
  const message = `${where} has the language pairs ${pairs.join(', ')}. Choose one.`;
  return { pair, doubt: { message, remedy: { lang: pair } } };
}

export interface Campaign {
  /** One language pair's files. */
  placed: PlacedFile[];
  /** Its human scores, of the best kind that it has. */
  extras: InputFile[];
  doubt?: Message;
}

export function placeCampaign(files: readonly InputFile[], choices: Choices): Campaign | undefined {
  const all = files.flatMap((file) => entryOf(file) ?? []);
  const pairsWith = (kind: Hint): string[] =>
    [...new Set(all.filter((one) => one.kind === kind).map(({ pair }) => pair))].sort();
  const sourced = pairsWith('source');
  if (sourced.length === 0) return undefined;
  const scored = pairsWith('system');
  const { pair, doubt } = choosePair(
    scored.length > 0 && !choices.lang ? scored : sourced,
    choices,
    'This folder',
  );
  const own = all.filter((one) => one.pair === pair);
  // References are copied among the outputs so that people rate them too.
  const references = own.filter(({ kind }) => kind === 'reference').map(({ name }) => name);
  const [sourceLang, lang] = pair.split(/-(.*)/).map(tagOf);
  const placed = own.flatMap(({ file: input, kind, name }): PlacedFile[] => {
    if (kind === 'human' || (kind === 'system' && references.includes(name))) return [];
    const about =
      kind === 'score' ? { metric: name } : { name, lang: kind === 'source' ? sourceLang : lang };
    return [{ input, path: input.path, hint: kind, isPlaced: true, isOfCampaign: true, ...about }];
  });
  const rank = ({ name }: Entry): number => [...HUMAN_KINDS, name].indexOf(name);
  const human = own.filter(({ kind }) => kind === 'human').sort((a, b) => rank(a) - rank(b));
  return { placed, extras: human.slice(0, 1).map(({ file }) => file), doubt };
}
