// Which text is the original and which its translation: two cards, or a table of many columns.
import { html, nothing, type TemplateResult } from 'lit';
import type { Column, Text } from '../../src/medical/opening/columns.ts';
import type { Link } from '../../src/medical/opening/links.ts';
import type { Opening } from '../../src/medical/opening/open.ts';
import type { Side } from '../../src/medical/pairs.ts';
import { languagesOf, withLanguages, type Languages } from '../../src/medical/review.ts';
import { changed } from '../state/changes.ts';
import { selectField, type Choice } from '../ui/fields.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { intake } from './intake.ts';
import { markedText } from './marks.ts';
import { languageField } from './settings.ts';

const PREVIEW_LINES = 3;
const PREVIEW_LENGTH = 160;

const ROLES: Choice<Text['role']>[] = [
  ['source', 'An original'],
  ['translation', 'A translation'],
  ['id', 'The rows’ names'],
  ['ignore', 'Not checked'],
];

function preview({ sample }: Text, lines = PREVIEW_LINES): Content {
  return sample
    .slice(0, lines)
    .map((text) =>
      markedText(text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text),
    );
}

function chooseLanguages(change: (own: Languages, slot: number) => Partial<Languages>): void {
  const all = languagesOf(intake.settings).map((own, slot) => ({ ...own, ...change(own, slot) }));
  intake.settings = withLanguages(intake.settings, all);
  changed();
}

function sideCard(side: Side, texts: readonly Text[], link: Link): TemplateResult {
  const [name, other, key] =
    side === 'source'
      ? (['original', 'target', 'sourceLang'] as const)
      : (['translation', 'source', 'lang'] as const);
  // Choosing the other side's text exchanges the two.
  const pick = (text: Text): unknown => {
    const { source, target }: Link = {
      ...link,
      [side]: text,
      [other]: text === link[other] ? link[side] : link[other],
    };
    const rest = texts.map((one) => [one.key, one.role === 'id' ? 'id' : 'ignore']);
    return intake.assign({
      ...Object.fromEntries(rest),
      [source.key]: 'source',
      [target.key]: 'translation',
    });
  };
  return html`<section class="card stack">
    <h2>The ${name}</h2>
    ${selectField(
      `Where the ${name} is`,
      texts.map((text) => [text, text.label] as const),
      link[side],
      pick,
    )}
    <div class="medical-preview">${preview(link[side])}</div>
    ${languageField(`Language of the ${name}`, intake.settings[key], (tag) => chooseLanguages(() => ({ [key]: tag })))}
  </section>`;
}

function columnTable(columns: readonly Column[], links: readonly Link[]): TemplateResult {
  const hasTables = columns.some(({ block }) => block.table !== columns[0].block.table);
  const roleOf = ({ key, role }: Text): Text['role'] => {
    if (links.some(({ source }) => source.key === key)) return 'source';
    if (links.some(({ target }) => target.key === key)) return 'translation';
    const chosen = intake.choices.roles?.[key];
    return chosen ?? (role === 'id' || role === 'document' ? 'id' : 'ignore');
  };
  const roles = Object.fromEntries(columns.map((one) => [one.key, roleOf(one)]));
  const rows = columns.map((column) => {
    const name = hasTables ? `${column.block.table.name}, ${column.label}` : column.label;
    const [link] = links.filter(({ target }) => target.key === column.key);
    const choose = (role: Text['role']): unknown => intake.assign({ ...roles, [column.key]: role });
    return html`<tr>
      <th scope="row">${userName(name)}</th>
      <td>${preview(column, 1)}</td>
      <td>
        ${selectField(`What ${name} is`, ROLES, roles[column.key], choose, { hideLabel: true })}
        ${link ? html`<span class="hint">of ${userName(link.source.label)}</span>` : nothing}
      </td>
    </tr>`;
  });
  return html`<table class="medical-columns" aria-label="Columns">
    <thead>
      <tr>
        <th>Column</th>
        <th>It starts with</th>
        <th>It is</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function languageFields(): TemplateResult {
  const all = languagesOf(intake.settings);
  const [{ sourceLang: first }] = all;
  const fields = intake.groups.map(({ links: [{ target }] }, slot) => {
    const label = all.length > 1 ? `Language in “${target.label}”` : 'Language of the translation';
    return languageField(label, all[slot].lang, (lang) =>
      chooseLanguages((_, at) => (at === slot ? { lang } : {})),
    );
  });
  return html`<div class="card columns">
    ${languageField('Language of the original', first, (sourceLang) => chooseLanguages((own) => (own.sourceLang === first ? { sourceLang } : {})))}
    ${fields}
  </div>`;
}

export function sideFields(opening: Opening): Content {
  const [link] = opening.links;
  const cards = (texts: readonly Text[]): TemplateResult =>
    html`<div class="columns">
      ${sideCard('source', texts, link)} ${sideCard('target', texts, link)}
    </div>`;
  if (opening.kind === 'documents') return link ? cards(opening.texts) : nothing;
  const { texts, links } = opening;
  const table = columnTable(texts, links);
  if (links.length !== 1 || links[0].source.block !== links[0].target.block)
    return [table, links.length > 0 ? languageFields() : nothing];
  return [
    cards(texts.filter(({ block }) => block === links[0].source.block)),
    texts.length > 2
      ? html`<details>
          <summary>All columns</summary>
          ${table}
        </details>`
      : nothing,
  ];
}
