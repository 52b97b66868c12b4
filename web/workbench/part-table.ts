// What was found in the files, with fields to correct each guess.
import { html, nothing, type TemplateResult } from 'lit';
import type {
  Choices,
  Draft,
  FileChoices,
  FileReading,
  Part,
  Role,
} from '../../src/model/draft.ts';
import { checkbox, selectField, textField, type Choice } from '../ui/fields.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';

export type Choose = (change: Choices) => void;

const ROLES: Choice<Role>[] = [
  ['system', 'System output'],
  ['reference', 'Reference'],
  ['source', 'Source'],
  ['document', 'Document names'],
  ['id', 'Segment ids'],
  ['label', 'Groups, such as domains'],
  ['score', 'Outside scores'],
  ['ignore', 'Leave out'],
];

export const ENCODINGS: Choice<string>[] = [
  ['utf-8', 'UTF-8'],
  ['utf-16le', 'UTF-16 LE'],
  ['utf-16be', 'UTF-16 BE'],
  ['windows-1252', 'Western (Windows-1252)'],
  ['macintosh', 'Western (Mac)'],
  ['windows-1250', 'Central European (Windows-1250)'],
  ['iso-8859-2', 'Central European (ISO 8859-2)'],
  ['windows-1251', 'Cyrillic (Windows-1251)'],
  ['koi8-r', 'Cyrillic (KOI8-R)'],
  ['windows-1253', 'Greek (Windows-1253)'],
  ['windows-1254', 'Turkish (Windows-1254)'],
  ['windows-1255', 'Hebrew (Windows-1255)'],
  ['windows-1256', 'Arabic (Windows-1256)'],
  ['windows-1257', 'Baltic (Windows-1257)'],
  ['windows-1258', 'Vietnamese (Windows-1258)'],
  ['windows-874', 'Thai (Windows-874)'],
  ['gb18030', 'Chinese (GB 18030)'],
  ['big5', 'Chinese (Big5)'],
  ['shift_jis', 'Japanese (Shift JIS)'],
  ['euc-jp', 'Japanese (EUC-JP)'],
  ['euc-kr', 'Korean (EUC-KR)'],
];

const DIRECTIONS: Choice<boolean>[] = [
  [true, 'Higher is better'],
  [false, 'Lower is better'],
];

const HIDDEN = { hideLabel: true };

function partRow(part: Part, { parts }: Draft, choices: Choices, choose: Choose): TemplateResult {
  const { key, origin, role, lines, doubt } = part;
  const chosen = choices.parts?.[key];
  const set = (change: typeof chosen): void =>
    choose({ parts: { ...choices.parts, [key]: { ...chosen, ...change } } });
  const owners: Choice<string | undefined>[] = [
    [undefined, 'Whose scores?'],
    ...parts.filter((one) => one.role === 'system').map(({ name }) => [name, name] as const),
  ];
  const scoreFields = html`
    ${selectField(`System of ${origin}`, owners, part.system, (system) => set({ system }), HIDDEN)}
    ${selectField(`Direction of ${origin}`, DIRECTIONS, part.higherIsBetter ?? true, (higherIsBetter) => set({ higherIsBetter }), HIDDEN)}
  `;
  const isNamed = role === 'system' || role === 'reference' || role === 'score';
  return html`<tr class=${role === 'ignore' ? 'ignored' : ''}>
    <th scope="row">
      ${userName(origin)}
      ${doubt ? html`<p class="hint doubt" translate="no">${doubt.message}</p>` : nothing}
    </th>
    <td>${selectField(`Role of ${origin}`, ROLES, role, (one) => set({ role: one }), HIDDEN)}</td>
    <td>
      <div class="stack tight">
        ${isNamed ? textField(`Name of ${origin}`, part.name, (name) => set({ name: name.trim() || part.name }), { ...HIDDEN, whenDone: true }) : nothing}
        ${role === 'score' ? scoreFields : nothing}
      </div>
    </td>
    <td class="number">${lines.length.toLocaleString('en')}</td>
    <td class="opening">
      ${lines.slice(0, 2).map((line) => html`<div dir="auto" translate="no">${line.slice(0, 200)}</div>`)}
    </td>
  </tr>`;
}

export function partTable(draft: Draft, choices: Choices, choose: Choose): TemplateResult {
  return scrollable(
    'Files and columns',
    html`<table class="parts">
      <thead>
        <tr>
          <th>File or column</th>
          <th>Role</th>
          <th>Name</th>
          <th class="number">Lines</th>
          <th>Begins with</th>
        </tr>
      </thead>
      <tbody>
        ${draft.parts.map((part) => partRow(part, draft, choices, choose))}
      </tbody>
    </table>`,
  );
}

function fileRow(file: FileReading, choices: Choices, choose: Choose): TemplateResult {
  const { path, encoding, sheets, sheet, header, doubt } = file;
  const set = (change: FileChoices): void =>
    choose({ files: { ...choices.files, [path]: { ...choices.files?.[path], ...change } } });
  const names = sheets?.map((name) => [name, name] as const);
  return html`<div class="row fields">
    ${names ? selectField(`Sheet of ${path}`, names, sheet, (one) => set({ sheet: one })) : nothing}
    ${encoding ? selectField(`Encoding of ${path}`, ENCODINGS, encoding, (one) => set({ encoding: one })) : nothing}
    ${header === undefined ? nothing : checkbox('A row names the columns', header, (on) => set({ header: on }))}
    ${doubt ? html`<p class="hint doubt" translate="no">${doubt.message}</p>` : nothing}
  </div>`;
}

/** Tables' settings are in view. Those of plain files, which are many and seldom needed, fold away. */
export function fileFields({ files }: Draft, choices: Choices, choose: Choose): Content {
  const rows = (some: FileReading[]): Content => some.map((file) => fileRow(file, choices, choose));
  const plain = files.filter(({ encoding, header }) => encoding && header === undefined);
  const tables = files.filter(({ sheets, header }) => sheets || header !== undefined);
  return html`${rows(tables.filter((file) => !plain.includes(file)))}
  ${
    plain.length > 0
      ? html`<details>
          <summary class="hint">Encodings</summary>
          <div class="row">${rows(plain)}</div>
        </details>`
      : nothing
  }`;
}
