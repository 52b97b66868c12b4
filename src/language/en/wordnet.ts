import {
  assetUrl,
  badAsset,
  loadAsset,
  type AssetName,
  type AssetOptions,
} from '../../base/assets.ts';

/** From "word part-of-speech" to the rest of its row. See scripts/build-wordnet.ts. */
type Table = Map<string, string>;

// The endings that WordNet's own lookup takes off, and what it puts in their place.
const ENDINGS: Record<string, string[][]> = Object.fromEntries(
  Object.entries({
    n: 's: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y',
    v: 's: ies:y es:e es: ed:e ed: ing:e ing:',
    a: 'er: est: er:e est:e',
  }).map(([part, rules]) => [part, rules.split(' ').map((rule) => rule.split(':'))]),
);

const PARTS = ['n', 'v', 'a', 'r'];

function loadTable(name: AssetName, options: AssetOptions): Promise<Table> {
  const url = assetUrl(name, options);
  const open = (bytes: Uint8Array): Table => {
    const text = new TextDecoder().decode(bytes);
    const [header = '', ...rows] = text.split(/\r?\n/).filter((line) => /^[^#]/.test(line));
    if (!header.startsWith('WordNet') || !header.endsWith(` ${rows.length}`)) {
      throw badAsset(url, 'is damaged, or is another file');
    }
    const table: Table = new Map();
    for (const row of rows) {
      const end = row.indexOf(' ') + 2;
      table.set(row.slice(0, end), row.slice(end + 1));
    }
    return table;
  };
  return loadAsset(url, open, options.signal);
}

function cells(table: Table, key: string): string[] {
  const row = table.get(key);
  return row ? row.split(' ') : [];
}

/** Looks up the base of an irregular form. Where parts of speech clash, the order is ROUGE's. */
export async function loadIrregularForms(
  options: AssetOptions,
): Promise<(word: string) => string | undefined> {
  const forms = await loadTable('wordnet-forms.txt', options);
  return (word) => ['v', 'n', 'r', 'a'].flatMap((part) => cells(forms, `${word} ${part}`))[0];
}

/** What a regular form could come from. As in WordNet's lookup, "as" and "boss" are not plurals. */
function detach(word: string, part: string): string[] {
  if (word.length <= 2 || word.endsWith('ss')) return [];
  return (ENDINGS[part] ?? [])
    .filter(([ending]) => word.endsWith(ending))
    .map(([ending, base]) => word.slice(0, -ending.length) + base);
}

export interface WordNet {
  baseForms(word: string): string[];
  synsets(word: string): string[];
}

export async function loadWordNet(options: AssetOptions): Promise<WordNet> {
  const [forms, synsets] = await Promise.all([
    loadTable('wordnet-forms.txt', options),
    loadTable('wordnet-synsets.txt', options),
  ]);

  /** The entries that a word is a form of, each as "base part-of-speech". */
  function entries(word: string): string[] {
    const known = (entry: string): boolean => synsets.has(entry);
    const found = PARTS.flatMap((part) => {
      const inPart = (bases: string[]): string[] =>
        bases.map((base) => `${base} ${part}`).filter(known);
      const irregular = cells(forms, `${word} ${part}`);
      const bases =
        irregular.length > 0 ? inPart(irregular) : inPart(detach(word, part)).slice(0, 1);
      return [...inPart([word]), ...bases];
    });
    if (found.length > 0) return found;
    // Machine translation makes up forms such as "informationes", with another part's ending.
    const bases = PARTS.flatMap((part) => detach(word, part));
    return bases.flatMap((base) => PARTS.map((part) => `${base} ${part}`)).filter(known);
  }

  return {
    baseForms: (word) => entries(word).map((entry) => entry.slice(0, -2)),
    synsets: (word) => entries(word).flatMap((entry) => cells(synsets, entry)),
  };
}
