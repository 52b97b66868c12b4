// Which column translates which: by their headers, or else by the language and likeness of their texts.
import { groupBy } from '../../base/memo.ts';
import { sameLanguage } from '../../base/tags.ts';
import { USUAL_LANGUAGE } from '../../language/packs.ts';
import { betterArrangement, type Side } from './arrangements.ts';
import { isIn, type Column, type Text } from './columns.ts';
import { compared } from './fit.ts';

export interface Link<One extends Text = Text> {
  source: One;
  target: One;
}

export interface Wanted {
  lang?: string;
  sourceLang?: string;
}

const COLUMNS_TRIED = 8;
const ALIKE = 0.35;

/** The language of the originals. Unless the user or a header says, it is the usual one if any text is. */
function sourceLanguageOf(
  texts: readonly Text[],
  { lang, sourceLang }: Wanted,
): string | undefined {
  const possible = texts.filter((text) => !text.role && !isIn(text, lang));
  return (
    texts.find(({ role }) => role === 'source')?.likelyLang ??
    sourceLang ??
    (possible.find((text) => isIn(text, USUAL_LANGUAGE)) ?? possible[0])?.likelyLang
  );
}

/** Of two texts, the one with more words of the originals' language is the original. */
export function inOrder<One extends Text>([first, second]: One[], wanted: Wanted): Link<One> {
  const usual = sameLanguage(wanted.lang, USUAL_LANGUAGE) ? '' : USUAL_LANGUAGE;
  const [from, to] = [wanted.sourceLang ?? usual, wanted.lang ?? ''].map(
    (tag) => tag.split('-')[0],
  );
  const merit = (text: Text): number =>
    (text.role === 'source'
      ? 1e6
      : text.role === 'translation' || text.role === 'reference'
        ? -1e6
        : 0) +
    1e3 * (Number(isIn(text, from)) - Number(isIn(text, to))) +
    ((from && text.votes.get(from)) || 0) -
    ((to && text.votes.get(to)) || 0);
  return merit(second) > merit(first)
    ? { source: second, target: first }
    : { source: first, target: second };
}

class Linker {
  readonly links: Link<Column>[] = [];

  constructor(
    private readonly columns: readonly Column[],
    private readonly wanted: Wanted,
  ) {}

  private get free(): Column[] {
    return this.columns.filter(
      (one) => !this.links.some(({ source, target }) => one === source || one === target),
    );
  }

  /** Gives each target the source that it is most like. */
  attach(sources: readonly Column[], targets: readonly Column[]): void {
    for (const group of groupBy(targets, ({ likelyLang = '' }) => likelyLang).values()) {
      for (const [rank, target] of group.entries()) {
        const fits = sources.map((source, at) => {
          const { shared, sized } = compared(source, target);
          const isNamesake =
            source.isStated && source.subject !== '' && source.subject === target.subject;
          const isInTurn = group.length === sources.length && at === rank;
          const nearness = 0.1 / Math.abs(target.index - source.index - 0.1);
          return {
            source,
            shared,
            sized,
            merit: 2 * Number(isNamesake) + shared + sized + 0.3 * Number(isInTurn) + nearness,
          };
        });
        const [best] = fits.sort((a, b) => b.merit - a.merit);
        // A column of remarks is no translation, whatever its language.
        const isFirst = targets.length === 1 && this.links.length === 0 && target.likelyLang;
        if (best && (target.isStated || isFirst || best.sized > 0.45 || best.shared > ALIKE))
          this.links.push({ source: best.source, target });
      }
    }
  }

  /** Neighbours whose language does not show, such as two lists of medicines, or "Notes" and "Notas". */
  pairNeighbours(): void {
    for (const first of this.free) {
      const { free } = this;
      const second = free.includes(first) && free.find(({ index }) => index === first.index + 1);
      if (!second || (first.lang && sameLanguage(first.lang, second.lang))) continue;
      const { shared, sized } = compared(first, second);
      const differ = first.likelyLang && second.likelyLang && !isIn(first, second.likelyLang);
      const isNamed = first.role === 'remark' || second.role === 'remark';
      if ((shared > ALIKE && !isNamed) || (differ && sized > 0.55))
        this.links.push(inOrder([first, second], this.wanted));
    }
  }

  /** Where no language shows at all, as in a short table of doses. */
  pairLikest(texts: readonly Column[]): void {
    const worded = texts
      .filter(({ sample }) => sample.some((text) => /\p{L}/u.test(text)))
      .slice(0, COLUMNS_TRIED);
    const [best] = worded
      .flatMap((first, i) =>
        worded
          .slice(i + 1)
          .map((second) => ({ pair: [first, second], ...compared(first, second) })),
      )
      .sort((a, b) => b.shared + b.sized - a.shared - a.sized);
    if (best && (texts.length === 2 || best.sized > 0.45))
      this.links.push(inOrder(best.pair, this.wanted));
  }

  link(): void {
    const texts = this.columns.filter(({ role }) => role !== 'remark');
    const language = sourceLanguageOf(texts, this.wanted);
    const hasNamedSource = texts.some(({ role }) => role === 'source');
    const isSource = (one: Column): boolean =>
      one.role
        ? one.role === 'source'
        : isIn(one, language) && !(hasNamedSource && one.subject === '' && one.isStated);
    const sources = texts.filter(isSource);
    const others = texts.filter((one) => !isSource(one));
    if (texts.length === 2 && sources.length !== 1) this.links.push(inOrder(texts, this.wanted));
    else {
      // A column of names and doses shows no language, and may be an original all the same.
      const unclear = hasNamedSource ? [] : others.filter((one) => !one.role && !one.likelyLang);
      this.attach(
        [...sources, ...unclear],
        others.filter((one) => one.isStated || one.role || one.lang),
      );
      if (this.links.length === 0 && others.length === 1) this.attach(sources, others);
    }
    // Beside a named source, two like columns are two systems.
    if (hasNamedSource)
      this.attach(
        sources,
        this.free.filter((one) => !one.role),
      );
    this.pairNeighbours();
    this.attach(
      sources,
      this.free.filter((one) => others.includes(one)),
    );
    if (this.links.length === 0) this.pairLikest(texts);
  }
}

function linksBetween({ source, target }: Link<Side>): Link<Column>[] {
  return source.columns.map((column, at) => ({ source: column, target: target.columns[at] }));
}

export function linksOf(columns: readonly Column[], wanted: Wanted): Link<Column>[] {
  // Beside "English" and "Spanish", a "Source" may say where each text was published.
  const named = columns.filter(({ role, isStated }) => isStated && !role);
  const isCredit = (one: Column): boolean =>
    one.role === 'source' &&
    !one.isChosen &&
    named.length > 1 &&
    named.every((other) => compared(one, other).sized < 0.4);
  const isBack = ({ header, isChosen }: Column): boolean =>
    !isChosen && named.length > 1 && /^(back|retro)/i.test(header);
  const texts = columns.filter(
    (one) =>
      !['id', 'document', 'ignore'].includes(one.role ?? '') && !isCredit(one) && !isBack(one),
  );
  // A machine's translation is likelier to be under review than the reference beside it.
  const hasOthers =
    texts.filter(({ role }) => role !== 'reference' && role !== 'remark').length > 1;
  const candidates = hasOthers ? texts.filter(({ role }) => role !== 'reference') : texts;
  const linker = new Linker(candidates, wanted);
  linker.link();
  const sides = betterArrangement(
    candidates,
    linker.links.map(({ source, target }) => [source, target]),
  );
  const links = sides ? linksBetween(inOrder(sides, wanted)) : linker.links;
  return links.sort((a, b) => a.target.index - b.target.index);
}

/** A workbook with a sheet for each language pairs them cell by cell. */
export function linksAcross(tables: readonly Column[][], wanted: Wanted): Link<Column>[] {
  const mainOf = (columns: readonly Column[]): Column =>
    columns.toSorted((a, b) => b.sample.join().length - a.sample.join().length)[0];
  const mains = tables.filter(({ length }) => length > 0).map(mainOf);
  const language = sourceLanguageOf(mains, wanted);
  const isTwin = (one: Column, other: Column): boolean =>
    one.index === other.index &&
    one.block.table.sheet !== undefined &&
    Math.abs(one.block.rows.length - other.block.rows.length) <= 0.2 * one.block.rows.length;
  return mains.flatMap((main) => {
    const twins = mains.filter((one) => isIn(one, language) && isTwin(one, main));
    if (!main.likelyLang || isIn(main, language) || twins.length !== 1) return [];
    const [sources, targets] = [twins[0], main].map(
      (one) => tables.find((all) => all.includes(one)) ?? [],
    );
    return targets.flatMap((target) => {
      const source = sources.find(({ index, role }) => index === target.index && role !== 'id');
      if (!source) return [];
      return {
        source: { ...source, likelyLang: language },
        target: { ...target, lang: main.lang, likelyLang: main.likelyLang },
      };
    });
  });
}
