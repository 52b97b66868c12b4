// Where each correction goes in the translation's file. An added translation goes where its
// original stands: into its own cell, row, paragraph or list item.
import { groupBy, remember } from '../../base/memo.ts';
import {
  holdsText,
  type AddedUnit,
  type Addition,
  type Edits,
  type TextDocument,
  type TextUnit,
} from '../../model/document.ts';
import { matchTables, type TableMatch } from '../pairing/tables.ts';
import type { Pair } from '../pairs.ts';
import type { Sentence } from '../sentences.ts';

interface Change {
  start: number;
  end: number;
  text: string;
}

type Anchor = Pick<Addition, 'side' | 'beside' | 'isOutside'>;

const isInFile = ({ address }: Sentence): boolean => address !== undefined;

function applied(whole: string, changes: readonly Change[]): string {
  const ordered = changes.toSorted((a, b) => a.start - b.start || a.end - b.end);
  const text = ordered.reduceRight((result, { start, end, text }) => {
    const rest = result.slice(end);
    return result.slice(0, start) + text + (text ? rest : rest.replace(/^ +/, ''));
  }, whole);
  return text.trim() === '' ? '' : text;
}

class Placer {
  private readonly changes = new Map<string, Change[]>();
  private readonly additions: Addition[] = [];
  private readonly units: Map<string, TextUnit>;
  /** By a unit of the original: the rows that hold its sentences. */
  private readonly rowsOf = new Map<string | undefined, number[]>();
  private tables?: TableMatch[];

  constructor(
    private readonly pairs: readonly Pair[],
    private readonly source: TextDocument,
    private readonly target: TextDocument,
  ) {
    this.units = new Map(target.units.map((unit) => [unit.address, unit]));
    pairs.forEach((pair, row) =>
      pair.source.forEach(({ address }) => remember(this.rowsOf, address, () => []).push(row)),
    );
  }

  edits(): Edits {
    const whole: Pair[] = [];
    const done = new Set<string>();
    this.pairs.forEach((pair, row) => {
      for (const { address, start, text, corrected } of pair.target) {
        if (corrected === undefined || done.has(`${address} ${start}`)) continue;
        if (address === undefined) {
          if (!this.joinNeighbour(row, corrected)) whole.push(pair);
        } else {
          done.add(`${address} ${start}`);
          this.change(address, { start, end: start + text.length, text: corrected });
        }
      }
    });
    const wordings = groupBy(new Set(whole), ({ source }) => source[0]?.address ?? '');
    for (const model of this.source.units) {
      const own = wordings
        .get(model.address)
        ?.flatMap((pair) => pair.target.map(({ corrected }) => corrected));
      if (own) this.place({ text: own.join(' '), model, twin: this.twinOf(model) });
      wordings.delete(model.address);
    }
    if (wordings.size > 0) throw new RangeError('An added sentence has no original.');
    const texts = [...this.changes].map(
      ([address, changes]) =>
        [address, applied(this.units.get(address)?.text ?? '', changes)] as const,
    );
    return { texts: new Map(texts), additions: this.additions, originals: this.originals() };
  }

  private originals(): Map<string, string> {
    const filled = this.pairs.flatMap(({ source: [model], target: [cell] }) =>
      model?.address && cell?.address && cell.corrected && cell.text === ''
        ? [[cell.address, model.address] as const]
        : [],
    );
    return new Map(this.source === this.target ? filled : []);
  }

  private change(address: string, change: Change): void {
    remember(this.changes, address, () => []).push(change);
  }

  private translationOf(
    { address }: Pick<Sentence, 'address'>,
    isWanted = (row: number) => row >= 0,
  ): Sentence[] {
    const rows = (this.rowsOf.get(address) ?? []).filter(isWanted);
    return rows.flatMap((row) => this.pairs[row].target.filter(isInFile));
  }

  /** A sentence joins the translation of the rest of its paragraph, if there is any. */
  private joinNeighbour(row: number, text: string): boolean {
    const [model] = this.pairs[row].source;
    const before = model
      ? this.translationOf(model, (other) => other <= row).at(-1)
      : this.pairs
          .slice(0, row + 1)
          .flatMap(({ target }) => target)
          .findLast(isInFile);
    const [after] = model && !before ? this.translationOf(model) : [];
    const at = before ? before.start + before.text.length : after?.start;
    const { address } = before ?? after ?? {};
    if (address)
      this.change(address, { start: at, end: at, text: before ? ` ${text}` : `${text} ` });
    return address !== undefined;
  }

  /** The nearest unit of the original that passes and has a translation: above, or else below. */
  private anchorFor(
    model: TextUnit,
    passes: (unit: TextUnit, translation: TextUnit) => boolean,
  ): Anchor | undefined {
    const { units } = this.source;
    for (const step of [-1, 1]) {
      for (let at = units.indexOf(model) + step; units[at]; at += step) {
        const beside = this.translationOf(units[at]).at(step < 0 ? -1 : 0)?.address ?? '';
        const translation = this.units.get(beside);
        if (translation && passes(units[at], translation))
          return { beside, side: step < 0 ? 'after' : 'before' };
      }
    }
    return undefined;
  }

  private twinOf(model: TextUnit): string | undefined {
    const isAlike = (unit: TextUnit, { kind, flow }: TextUnit): boolean =>
      unit.style === model.style &&
      (model.style === undefined
        ? kind !== 'heading' && kind !== 'cell' && flow === 'body'
        : kind === model.kind);
    return this.anchorFor(model, isAlike)?.beside;
  }

  private add(shape: Addition['shape'], anchor: Anchor, unit: AddedUnit): void {
    const last = this.additions.at(-1);
    const [own, other] = [unit, last?.units[0]].map((one) => one?.model.cell);
    const isSame = shape !== 'paragraphs' && last?.shape === shape && own?.table === other?.table;
    if (last && isSame && (shape === 'table' || own?.row === other?.row)) last.units.push(unit);
    else this.additions.push({ shape, ...anchor, units: [unit] });
  }

  private placeInTable(unit: AddedUnit, { rows }: TableMatch): boolean {
    const { model } = unit;
    const row = rows.findIndex(({ cells }) => cells.some(([cell]) => cell?.includes(model)));
    const [own, cell] = rows[row].cells.find(([one]) => one?.includes(model)) ?? [];
    if (cell?.length) {
      const sibling = this.anchorFor(
        model,
        (one, translation) => !!own?.includes(one) && cell.includes(translation),
      );
      const { address } = cell[0];
      const isEmpty = !cell.some(holdsText) && !this.changes.has(address);
      if (isEmpty) this.change(address, { start: 0, end: cell[0].text.length, text: unit.text });
      else
        this.add(
          'paragraphs',
          sibling ?? { beside: cell[cell.length - 1].address, side: 'after' },
          unit,
        );
      return true;
    }
    if (rows[row].rows[1]) return false;
    const firstOf = (some: typeof rows): string | undefined =>
      some.flatMap(({ cells }) => cells.flatMap(([, units]) => units ?? []))[0]?.address;
    const above = firstOf(rows.slice(0, row).reverse());
    const beside = above ?? firstOf(rows.slice(row));
    if (beside) this.add('row', { beside, side: above ? 'after' : 'before' }, unit);
    return beside !== undefined;
  }

  private place(unit: AddedUnit): void {
    const { model } = unit;
    const table = this.source.tables[model.cell?.table ?? -1];
    const match =
      table &&
      (this.tables ??= matchTables(this.source, this.target)).find(
        ({ source }) => source === table,
      );
    if (match && this.placeInTable(unit, match)) return;
    if (match) throw new RangeError('The translation has no cell for it.');
    const { flow = 'body' } = model;
    const body = this.target.units.filter(
      (one) => (one.flow ?? 'body') === 'body' && holdsText(one),
    );
    const anchor = this.anchorFor(
      model,
      (one, translation) =>
        (one.flow ?? 'body') === flow && (flow !== 'body' || (translation.flow ?? 'body') === flow),
    ) ?? { beside: this.emptyFlow(flow) ?? body[body.length - 1].address, side: 'after' };
    const { cell, flow: there } = this.units.get(anchor.beside) as TextUnit;
    // A table of the original that is running text here gets its missing cell as text too.
    const isAllNew = table?.rows.every(({ cells }) =>
      cells.flat().every((one) => !one || this.translationOf(one).length === 0),
    );
    const shape = isAllNew && model.flow && there ? 'table' : 'paragraphs';
    this.add(shape, { ...anchor, isOutside: cell !== undefined }, unit);
  }

  /** A header or a note of which nothing is translated. */
  private emptyFlow(flow: string): string | undefined {
    return flow === 'body'
      ? undefined
      : this.target.units.findLast((one) => one.flow === flow)?.address;
  }
}

/** Throws a RangeError where the translation has no place for an addition. */
export function editsOf(pairs: readonly Pair[], source: TextDocument, target: TextDocument): Edits {
  return new Placer(pairs, source, target).edits();
}
