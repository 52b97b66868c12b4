// Before the check: which text is which, and in what language.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isWord, type Opening, type Text } from '../../src/medical/opening.ts';
import type { Side } from '../../src/medical/pairs.ts';
import { changedSettings } from '../../src/medical/review.ts';
import { changed } from '../state/changes.ts';
import { href } from '../state/route.ts';
import { notice, noticeList } from '../ui/feedback.ts';
import { checkbox, selectField } from '../ui/fields.ts';
import '../ui/file-drop.ts';
import type { PickedFile } from '../ui/files.ts';
import { userName, userText } from '../ui/text.ts';
import { View, type Content } from '../ui/view.ts';
import { ENCODINGS } from '../workbench/part-table.ts';
import { intake, type Sides } from './intake.ts';
import { languageField, listFields, type ChangeSettings } from './settings.ts';

const PREVIEW_LINES = 3;
const PREVIEW_LENGTH = 160;

const changeSettings: ChangeSettings = (change) => {
  intake.settings = changedSettings(intake.settings, change);
  changed();
};

function preview({ rows }: Text): Content {
  const lines = rows.slice(0, PREVIEW_LINES).flat().slice(0, PREVIEW_LINES);
  return lines.map(({ text }) =>
    userText(text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text),
  );
}

function sideCard(side: Side, { texts }: Opening, sides: Sides): TemplateResult {
  const [name, other, key] =
    side === 'source'
      ? (['original', 'target', 'sourceLang'] as const)
      : (['translation', 'source', 'lang'] as const);
  // Choosing the other side's text exchanges the two.
  const pick = (text: Text): void =>
    intake.pick({
      ...sides,
      [side]: text,
      [other]: text === sides[other] ? sides[side] : sides[other],
    });
  return html`<section class="card stack">
    <h2>The ${name}</h2>
    ${selectField(
      `Where the ${name} is`,
      texts.map((text) => [text, text.label] as const),
      sides[side],
      pick,
    )}
    <div class="medical-preview">${preview(sides[side])}</div>
    ${languageField(`Language of the ${name}`, intake.settings[key], (tag) => changeSettings({ [key]: tag }))}
  </section>`;
}

function tableFields({ reading }: Opening): Content {
  if (!reading || reading.header === undefined) return nothing;
  const { path, sheets = [], sheet, header, doubt } = reading;
  const names = sheets.map((name) => [name, name] as const);
  return html`${doubt ? notice('warning', 'Several sheets hold a table. Choose the one to check.') : nothing}
    <div class="row fields">
      ${names.length > 1 ? selectField('Sheet', names, sheet, (one) => intake.choose(path, { sheet: one })) : nothing}
      ${checkbox('A row names the columns', header, (on) => intake.choose(path, { header: on }))}
    </div>`;
}

function encodingFields(): Content {
  const { undecoded, choices } = intake;
  const chosen = Object.entries(choices.files ?? {}).filter(([, { encoding }]) => encoding);
  const paths = new Set([...chosen.map(([path]) => path), ...(undecoded ? [undecoded.path] : [])]);
  const advice =
    'was not saved as UTF-8, so its accents cannot be read yet. Choose how it was saved: from ' +
    'Excel on Windows, that is usually “Western (Windows-1252)”.';
  return [
    undecoded ? notice('warning', html`${userName(undecoded.path)} ${advice}`) : nothing,
    ...[...paths].map(
      (path) =>
        html`<div class="row">
          ${selectField(`Encoding of ${path}`, ENCODINGS, choices.files?.[path]?.encoding, (encoding) => intake.choose(path, { encoding }))}
        </div>`,
    ),
  ];
}

/** One Word file may be both languages in a table, or the first of two documents. */
function secondDocument({ texts }: Opening): Content {
  const { files } = intake;
  const isNeeded = texts.length < 2;
  if (files.length > 1 || !(isNeeded || isWord(files[0]))) return nothing;
  return html`<cj-file-drop
    ?compact=${!isNeeded}
    heading=${isNeeded ? 'Now add the other document' : 'Is the other language in a second document?'}
    hint=${isNeeded ? 'A check needs both the original and its translation.' : 'Then add it here.'}
    @files=${({ detail }: CustomEvent<PickedFile[]>) => intake.take(detail, files)}
  ></cj-file-drop>`;
}

function sideFields(opening: Opening, sides: Sides): TemplateResult {
  const unsure =
    'The names do not settle which text is the original and which is the translation. Check both below.';
  return html`${sides.isSure ? nothing : notice('info', unsure)}
    <div class="columns">
      ${sideCard('source', opening, sides)} ${sideCard('target', opening, sides)}
    </div>
    <div class="card">${listFields(intake.settings, changeSettings)}</div>`;
}

@customElement('cj-medical-confirm')
export class MedicalConfirm extends View {
  override render(): TemplateResult {
    const { opening, sides, files } = intake;
    return html`<div class="stack">
      <div>
        <h1>Is this right?</h1>
        <p class="hint">${userName(files.map(({ path }) => path).join(' and '))}</p>
      </div>
      ${encodingFields()}
      ${opening ? [noticeList(opening.notices), tableFields(opening), secondDocument(opening)] : nothing}
      ${opening && sides ? sideFields(opening, sides) : nothing}
      <div class="row">
        <button class="primary large" ?disabled=${!sides} @click=${() => intake.check()}>
          Check the translation
        </button>
        <a class="button large" href=${href('medical', 'open')}>Back</a>
      </div>
    </div>`;
  }
}
