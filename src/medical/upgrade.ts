// A review of version 1 has no addresses, and may lack rows that its reader dropped. Its files are
// read again, and its corrections and its pairing are carried over to what they hold.
import { diffArrays } from 'diff';
import { PLACEHOLDER } from '../model/document.ts';
import type { GlossaryEntry } from '../model/finding.ts';
import { respread } from '../files/runs.ts';
import { arrange, readDocuments, type OpenChoices, type Opening } from './opening/open.ts';
import { chosenGroups, groupsOf } from './opening/tracks.ts';
import type { Pair, Side } from './pairs.ts';
import {
  startReview,
  type MedicalReview,
  type Origin,
  type Settings,
  type TermList,
} from './review.ts';
import type { Sentence } from './sentences.ts';

type OldSentence = Sentence & { added?: string };

interface Version1 extends Pick<MedicalReview, 'name' | 'kind' | 'decisions'> {
  /** Its texts' keys are "document 1", "Column 2", or a path, "#" and a column's number or label. */
  origin: Pick<Origin, 'files' | 'choices'> & Record<Side, string>;
  settings: Settings & { glossary?: TermList<GlossaryEntry> };
  pairs: Record<Side, OldSentence[]>[];
}

function lettersOf({ text }: Sentence): string {
  return text
    .replace(PLACEHOLDER, '')
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Items pair where they read alike, and so do equally long stretches between those. */
function matched<T>(old: readonly T[], fresh: readonly T[], keyOf: (item: T) => string): Map<T, T> {
  const matches = new Map<T, T>();
  let [i, j, removed] = [0, 0, 0];
  for (const step of diffArrays(old.map(keyOf), fresh.map(keyOf))) {
    const { count } = step;
    const from = step.added
      ? removed === count
        ? i - count
        : undefined
      : step.removed
        ? undefined
        : i;
    for (let k = 0; from !== undefined && k < count; k++) matches.set(old[from + k], fresh[j + k]);
    [i, j, removed] = [
      i + (step.added ? 0 : count),
      j + (step.removed ? 0 : count),
      step.removed ? count : 0,
    ];
  }
  return matches;
}

/** Version 1 did not show inline tags, and kept them between the words that they stood between. */
function withTags({ text }: Sentence, old: Sentence, corrected: string): string {
  const pieces = text.split(PLACEHOLDER);
  if (pieces.length === 1 || old.text.includes('{')) return corrected;
  const words = respread(
    pieces.filter((_, i) => i % 2 === 0),
    corrected,
  );
  return pieces.map((piece, i) => (i % 2 ? piece : words[i / 2])).join('');
}

function rolesOf({ origin }: Version1, opening: Opening): OpenChoices['roles'] {
  const isMeant =
    (old: string) =>
    (text: Opening['texts'][number]): boolean => {
      const name = old.replace(/^Column |^.*#/, '');
      return (
        text.key === old ||
        text.label === name ||
        ('index' in text && String(text.index + 1) === name)
      );
    };
  const texts: Opening['texts'][number][] = opening.texts;
  const [source, target] = [origin.source, origin.target].map((key) => texts.filter(isMeant(key)));
  const isLinked = opening.links.some(
    (link) => source.includes(link.source) && target.includes(link.target),
  );
  if (isLinked || source.length === 0 || target.length === 0) return undefined;
  return Object.fromEntries([
    ...source.map(({ key }) => [key, 'source']),
    ...target.map(({ key }) => [key, 'translation']),
  ]);
}

async function readAgain(old: Version1): Promise<MedicalReview> {
  const { files, choices } = old.origin;
  const { glossary, ...settings } = old.settings;
  const { lang, sourceLang } = settings;
  const reading = await readDocuments(files, choices);
  const guessed = await arrange(reading, { ...choices, lang, sourceLang });
  const roles = rolesOf(old, guessed);
  const opening = roles ? await arrange(reading, { ...choices, roles }) : guessed;
  const texts = new Set(old.pairs.flatMap(({ target }) => target.map(({ text }) => text.trim())));
  const groups = chosenGroups(groupsOf(opening.links), { sourceLang });
  const shared = groups.map(
    ({ links }) =>
      links.flatMap(({ target }) => target.sample).filter((text) => texts.has(text)).length,
  );
  const glossaries = glossary && [{ ...glossary, lang, sourceLang }];
  const group = groups[shared.indexOf(Math.max(...shared))];
  return startReview(opening, { groups: [group], settings: { ...settings, glossaries }, choices });
}

function carried(old: OldSentence, fresh: Sentence | undefined): Sentence {
  const { text, block, start, where, corrected } = old;
  if (old.added) return { text, block, start, where, corrected };
  // With an address that no unit has, the correction is kept, and is never written to another place.
  if (!fresh) return { text, block, start, where, corrected, address: `unknown ${block}` };
  return corrected === undefined ? fresh : { ...fresh, corrected: withTags(fresh, old, corrected) };
}

function rowsCarried(old: Version1['pairs'], fresh: readonly Pair[]): Pair[] {
  const keyOf = ({ source, target }: Pair): string =>
    [source, target].map((side) => side.map(lettersOf).join('')).join(' ');
  const matches = matched<Pair>(old, fresh, keyOf);
  const earlier = new Map([...matches].map(([before, now]) => [now, before]));
  const kept = fresh.map((pair) => {
    const { target } = earlier.get(pair) ?? {};
    return target
      ? { ...pair, target: target.map((one, i) => carried(one, pair.target[i])) }
      : pair;
  });
  const lost = old.filter(
    (pair) => !matches.has(pair) && pair.target.some(({ corrected }) => corrected !== undefined),
  );
  return [
    ...kept,
    ...lost.map(({ source, target }) => ({
      source,
      target: target.map((one) => carried(one, undefined)),
    })),
  ];
}

/** The user's pairing stays. A sentence that version 1 did not see gets a row of its own. */
function sentencesCarried(old: Version1['pairs'], fresh: readonly Pair[]): Pair[] {
  const inOrder = (pairs: readonly Pair[], side: Side): Sentence[] =>
    pairs
      .flatMap((pair): readonly OldSentence[] => pair[side])
      .filter(({ added }) => !added)
      .sort((a, b) => a.block - b.block || a.start - b.start);
  const matches = new Map(
    (['source', 'target'] as const).flatMap((side) => [
      ...matched(inOrder(old, side), inOrder(fresh, side), lettersOf),
    ]),
  );
  const taken = new Set(matches.values());
  const kept = old.map((pair) => {
    const [source, target] = [pair.source, pair.target].map((side) =>
      side
        .filter((one) => matches.has(one) || one.corrected !== undefined)
        .map((one) => carried(one, matches.get(one))),
    );
    return { source, target };
  });
  const unseen = fresh.map(({ source, target }) => ({
    source: source.filter((one) => !taken.has(one)),
    target: target.filter((one) => !taken.has(one)),
  }));
  return [...kept, ...unseen].filter(({ source, target }) => source.length + target.length > 0);
}

export async function upgraded(old: Version1): Promise<MedicalReview> {
  const fresh = await readAgain(old);
  const pairs = (old.kind === 'rows' ? rowsCarried : sentencesCarried)(old.pairs, fresh.pairs);
  return { ...fresh, name: old.name, decisions: old.decisions, pairs };
}
