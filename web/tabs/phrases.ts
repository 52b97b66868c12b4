import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { phraseDifferences } from '../../src/analysis/explore/differences.ts';
import type { PhraseCount } from '../../src/analysis/explore/phrases.ts';
import { go } from '../state/route.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { emptyState } from '../ui/feedback.ts';
import { selectField } from '../ui/fields.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';
import { Tab } from '../ui/view.ts';
import { needsTwoSystems, rivalField, systemField } from './pickers.ts';

const LIMIT = 25;
const ORDERS = [1, 2, 3, 4].map((n) => [n, n === 1 ? '1 word' : `${n} words`] as const);

function findPhrase(phrase: string): void {
  void store.setFilter({ ...store.filter, phrase });
  go('workbench', 'segments');
}

function phraseTable(
  counts: PhraseCount[],
  names: string[],
  side: number,
  verb: string,
): TemplateResult {
  const sides = [side, 1 - side];
  const table = html`<table>
    <thead>
      <tr>
        <th>Phrase</th>
        ${sides.map((one) => html`<th class="number">${userName(names[one])}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${counts.map(
        ({ phrase, matches }) =>
          html`<tr>
            <th scope="row">
              <button class="plain" @click=${() => findPhrase(phrase)}>${userName(phrase)}</button>
            </th>
            ${sides.map((one) => html`<td class="number">${matches[one]}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
  return html`<section class="card stack">
    <h2>${userName(names[side])} ${verb} more often</h2>
    ${
      counts.length > 0
        ? scrollable(`Phrases of ${names[side]}`, table)
        : emptyState('None', 'It is ahead on no phrase of this length.')
    }
  </section>`;
}

@customElement('cj-phrases')
export default class Phrases extends Tab {
  @state() private order = 2;

  private readonly phrases = new Computed(
    this,
    () => [this.results, store.focus.system, store.focus.rival, this.order] as const,
    async ([{ bed, segments }, system, rival, order], work) => {
      const options = { system, rival, order, limit: LIMIT, segments, ...work };
      const names = [system, rival].map((one) => bed.systems[one].name);
      return { names, sides: await phraseDifferences(bed, options) };
    },
  );

  override render(): TemplateResult {
    if (this.results.bed.systems.length < 2) return needsTwoSystems();
    const hasReferences = this.results.bed.references.length > 0;
    return html`<div class="stack">
      <div class="row fields">
        ${systemField()} ${rivalField()}
        ${selectField('Phrase length', ORDERS, this.order, (order) => (this.order = order))}
      </div>
      <p class="hint">
        ${hasReferences ? 'A phrase is right when a reference of the same segment has it too,' : 'Without references no phrase is right or wrong, so each use counts,'}
        whatever the letter case and punctuation. Choose one to see its segments.
      </p>
      ${this.phrases.show(
        'Counting phrases',
        ({ names, sides }) =>
          html`<div class="columns">
            ${sides.map((counts, side) => phraseTable(counts, names, side, hasReferences ? 'gets right' : 'uses'))}
          </div>`,
      )}
    </div>`;
  }
}
