// What was found in the files, with fields to correct each guess.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Message } from '../../src/base/notices.ts';
import { listed } from '../../src/base/wording.ts';
import { isHumanFile } from '../../src/import/ratings/read-scores.ts';
import type { Draft, FileChoices, FileReading, Part, Role } from '../../src/model/draft.ts';
import { metricIn } from '../../src/model/outside.ts';
import type { PartCorrection } from '../../src/study/corrections.ts';
import { holdsHumanScores } from '../../src/study/human-files.ts';
import { ENCODINGS } from '../ui/encodings.ts';
import { checkbox, selectField, textField, type Choice } from '../ui/fields.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { intake } from './intake.ts';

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

const DIRECTIONS: Choice<boolean | undefined>[] = [
  [true, 'Higher is better'],
  [false, 'Lower is better'],
];

const HIDDEN = { hideLabel: true };

function doubtOf(about: string, doubt: Message | undefined): Content {
  if (!doubt) return nothing;
  const confirm = (): void =>
    void intake.correct({ confirmed: [...intake.corrections.confirmed, doubt.message] });
  return html`<div class="stack tight">
    <p class="hint doubt" translate="no">${doubt.message}</p>
    <div>
      <button @click=${confirm}>
        It is right as shown <span class="visually-hidden" translate="no">for ${about}</span>
      </button>
    </div>
  </div>`;
}

function scoreFields(part: Part, { parts }: Draft): Content {
  const set = (change: PartCorrection): void => void intake.correctPart(part, change);
  const systems = parts.filter(({ role }) => role === 'system');
  const isOwner = ({ name }: Part): boolean => name === part.system || systems.length === 1;
  const owner = part.role === 'score' ? systems.find(isOwner)?.key : undefined;
  const asking = <T>(question: string, value: T, choices: Choice<T>[]): Choice<T>[] =>
    value === undefined ? [[value, question], ...choices] : choices;
  const owners = systems.map(({ key, name }): Choice<string | undefined> => [key, name]);
  const { origin, higherIsBetter: direction } = part;
  const fields = [
    selectField(
      `System of ${origin}`,
      asking('Whose scores?', owner, owners),
      owner,
      (key) => set({ owner: key, role: 'score' }),
      HIDDEN,
    ),
    selectField(
      `Direction of ${origin}`,
      asking('Which is better?', direction, DIRECTIONS),
      direction,
      (higherIsBetter) => set({ higherIsBetter }),
      HIDDEN,
    ),
  ];
  if (part.role === 'score') return fields;
  // A well-known metric's column that names no system needs only that to be taken up.
  return part.role === 'ignore' && systems.length > 1 && metricIn(part.name) ? fields[0] : nothing;
}

function partRow(part: Part, draft: Draft): TemplateResult {
  const { origin, role, lines, doubt } = part;
  const set = (change: PartCorrection): void => void intake.correctPart(part, change);
  const isNamed = ['system', 'reference', 'score', 'label'].includes(role);
  const isHuman = holdsHumanScores(part);
  const roles = ROLES.map(([one, label]): Choice<Role> => [
    one,
    one === role && isHuman ? 'Human scores' : label,
  ]);
  return html`<tr class=${role === 'ignore' && !isHuman ? 'ignored' : ''}>
    <th scope="row"><span>${userName(origin)}</span> ${doubtOf(origin, doubt)}</th>
    <td>${selectField(`Role of ${origin}`, roles, role, (one) => set({ role: one }), HIDDEN)}</td>
    <td>
      <div class="stack tight">
        ${isNamed ? textField(`Name of ${origin}`, part.name, (name) => set({ name: name.trim() || part.name }), { ...HIDDEN, whenDone: true }) : nothing}
        ${scoreFields(part, draft)}
      </div>
    </td>
    <td class="number">${lines.length.toLocaleString('en')}</td>
    <td class="opening">
      ${lines.slice(0, 2).map((line) => html`<div dir="auto" translate="no">${line.slice(0, 200)}</div>`)}
    </td>
  </tr>`;
}

export function partTable(draft: Draft): TemplateResult {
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
        ${repeat(
          draft.parts,
          ({ key }) => key,
          (part) => partRow(part, draft),
        )}
      </tbody>
    </table>`,
  );
}

function fileRow(file: FileReading): TemplateResult {
  const { path, encoding, sheets, sheet, header, doubt } = file;
  const { files } = intake.corrections;
  const set = (change: FileChoices): void =>
    void intake.correct({ files: { ...files, [path]: { ...files?.[path], ...change } } });
  const names = sheets?.map((name) => [name, name] as const);
  return html`<div class="row fields">
    ${names ? selectField(`Sheet of ${path}`, names, sheet, (one) => set({ sheet: one })) : nothing}
    ${encoding ? selectField(`Encoding of ${path}`, ENCODINGS, encoding, (one) => set({ encoding: one })) : nothing}
    ${header === undefined ? nothing : checkbox('A row names the columns', header, (on) => set({ header: on }))}
    ${doubtOf(path, doubt)}
  </div>`;
}

/** Tables' settings are in view. Those of plain files, which are many and seldom needed, fold away. */
export function fileFields({ files, extras = [] }: Draft): Content {
  const ratings = extras.map(({ path }) => path).filter(isHumanFile);
  const rows = (some: FileReading[]): Content => some.map(fileRow);
  const plain = files.filter(
    ({ encoding, header, doubt }) => encoding && header === undefined && !doubt,
  );
  const tables = files.filter(
    ({ sheets, header, doubt }) => sheets || header !== undefined || doubt,
  );
  return html`${ratings.length > 0 ? html`<p class="hint" translate="no">Human scores: ${listed(ratings)}.</p>` : nothing}
  ${rows(tables.filter((file) => !plain.includes(file)))}
  ${
    plain.length > 0
      ? html`<details>
          <summary class="hint">Encodings</summary>
          <div class="row">${rows(plain)}</div>
        </details>`
      : nothing
  }`;
}
