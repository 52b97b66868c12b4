import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Corrections } from '../../src/study/corrections.ts';
import type { Problem } from '../../src/study/preview.ts';
import { href } from '../state/route.ts';
import { ENCODINGS } from '../ui/encodings.ts';
import { notice } from '../ui/feedback.ts';
import { selectField } from '../ui/fields.ts';
import '../ui/file-drop.ts';
import type { PickedFile } from '../ui/files.ts';
import { View, type Content } from '../ui/view.ts';
import { intake, type Setup } from './intake.ts';
import { fileFields, partTable } from './part-table.ts';
import './setup.ts';

function choose(change: Partial<Corrections>): void {
  void intake.correct(change);
}

/** A file that cannot be read has no row of its own, so its remedies come with the message. */
function problemNotice({ message, path, isEncoding }: Problem): TemplateResult {
  const { given, corrections: choices, reading } = intake;
  const files = given && 'files' in given ? given.files : [];
  const own = path === undefined ? choices : choices.files?.[path];
  const setEncoding = (encoding: string): void =>
    choose(
      path === undefined
        ? { encoding }
        : { files: { ...choices.files, [path]: { ...own, encoding } } },
    );
  const remedies: Content[] = [];
  if (isEncoding)
    remedies.push(selectField('Read it as', ENCODINGS, own?.encoding ?? 'utf-8', setEncoding));
  if (
    path !== undefined &&
    (files.length > 1 || intake.isOpen) &&
    files.some((file) => file.path === path)
  ) {
    remedies.push(html`<button @click=${() => intake.leaveOut(path)}>Leave this file out</button>`);
  }
  if (!reading.draft && (choices.files || choices.lang)) {
    remedies.push(
      html`<button
        @click=${() => choose({ files: undefined, lang: undefined, sourceLang: undefined })}
      >
        Undo my choices for files
      </button>`,
    );
  }
  return notice('error', message, remedies.length > 0 ? remedies : undefined);
}

@customElement('cj-preview')
export default class Preview extends View {
  override connectedCallback(): void {
    super.connectedCallback();
    void intake.catchUp();
  }

  override render(): TemplateResult {
    const { given, name, settings, isOpen } = intake;
    const { draft, bed, problem, question } = intake.reading;
    return html`<div class="stack">
      <div class="heading">
        <div>
          <h1>Check what was found</h1>
          <p class="hint">
            Each role is a guess from the names and the content. Correct any that is wrong.
          </p>
        </div>
        ${isOpen ? html`<a class="button quiet" href=${href('workbench')}>Back to the results</a>` : html`<a class="button quiet" href=${href('workbench', 'open')}>Start again</a>`}
      </div>
      ${problem ? problemNotice(problem) : nothing}
      ${draft ? html`<section class="card stack">${partTable(draft)} ${fileFields(draft)}</section>` : nothing}
      ${
        isOpen || (given && 'files' in given)
          ? html`<cj-file-drop
              compact
              heading="Add more files"
              hint="Another system, a reference, human.tsv, or scores from a tool such as COMET"
              @files=${({ detail }: CustomEvent<PickedFile[]>) => intake.add(detail)}
            ></cj-file-drop>`
          : nothing
      }
      ${
        draft
          ? html`<cj-setup
              .setup=${{ name, settings }}
              .bed=${bed}
              .notices=${draft.notices}
              .question=${question}
              @setup=${({ detail }: CustomEvent<Setup>) => intake.setUp(detail)}
              @score=${() => intake.score()}
            ></cj-setup>`
          : nothing
      }
    </div>`;
  }
}
