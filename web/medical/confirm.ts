// Before the check: which text is which, and in what language.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { proseFormatOf } from '../../src/files/formats.ts';
import type { Opening } from '../../src/medical/opening/open.ts';
import { changed } from '../state/changes.ts';
import { href } from '../state/route.ts';
import { notice, noticeList } from '../ui/feedback.ts';
import { checkbox, selectField } from '../ui/fields.ts';
import '../ui/file-drop.ts';
import type { PickedFile } from '../ui/files.ts';
import { userName } from '../ui/text.ts';
import { View, type Content } from '../ui/view.ts';
import { ENCODINGS } from '../ui/encodings.ts';
import { waitingDecisions } from './decided.ts';
import { intake } from './intake.ts';
import { listFields, type ChangeSettings } from './settings.ts';
import { sideFields } from './sides.ts';

const changeSettings: ChangeSettings = (change) => {
  intake.settings = { ...intake.settings, ...change };
  changed();
};

function headerField(opening: Opening): Content {
  if (opening.kind !== 'rows' || opening.layout.document.tables[0].columns) return nothing;
  const [{ path }] = opening.files;
  const hasHeader = opening.layout.headers.length > 0;
  return checkbox('A row names the columns', hasHeader, (header) =>
    intake.choose(path, { header }),
  );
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
  if (files.length > 1 || !(isNeeded || proseFormatOf(files[0]))) return nothing;
  return html`<cj-file-drop
    ?compact=${!isNeeded}
    heading=${isNeeded ? 'Now add the other document' : 'Is the other language in a second document?'}
    hint=${isNeeded ? 'A check needs both the original and its translation.' : 'Then add it here.'}
    @files=${({ detail }: CustomEvent<PickedFile[]>) => intake.take(detail, files)}
  ></cj-file-drop>`;
}

function textFields(opening: Opening): Content {
  const unsure =
    'The names do not settle which text is the original and which is the translation. Check both below.';
  const hasPair = opening.links.length > 0;
  return [
    noticeList(opening.notices),
    headerField(opening),
    secondDocument(opening),
    hasPair && !opening.isSure ? notice('info', unsure) : nothing,
    sideFields(opening),
    hasPair
      ? html`<div class="card">${listFields(intake.settings, changeSettings)}</div>`
      : nothing,
  ];
}

@customElement('cj-medical-confirm')
export class MedicalConfirm extends View {
  override render(): TemplateResult {
    const { opening, groups, files } = intake;
    return html`<div class="stack">
      <div>
        <h1>Is this right?</h1>
        <p class="hint">${userName(files.map(({ path }) => path).join(' and '))}</p>
      </div>
      ${encodingFields()}
      ${intake.isOpen ? notice('info', 'The review of these texts is open. Checking goes back to it, with your work as you left it.') : nothing}
      ${waitingDecisions()} ${opening ? textFields(opening) : nothing}
      <div class="row">
        <button
          class="primary large"
          ?disabled=${groups.length === 0}
          @click=${() => intake.check()}
        >
          Check the translation
        </button>
        <a class="button large" href=${href('medical', 'open')}>Back</a>
      </div>
    </div>`;
  }
}
