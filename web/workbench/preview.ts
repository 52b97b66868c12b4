import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Choices } from '../../src/model/draft.ts';
import { changed } from '../state/changes.ts';
import { href } from '../state/route.ts';
import { notice } from '../ui/feedback.ts';
import { selectField } from '../ui/fields.ts';
import '../ui/file-drop.ts';
import type { PickedFile } from '../ui/files.ts';
import { View, type Content } from '../ui/view.ts';
import { intake, type Problem } from './intake.ts';
import { ENCODINGS, fileFields, partTable } from './part-table.ts';
import './setup.ts';
import type { Setup } from './setup.ts';

function choose(change: Choices): void {
  void intake.choose(change);
}

/** A file that cannot be read has no row of its own, so its remedies come with the message. */
function problemNotice({ message, path, isEncoding }: Problem): TemplateResult {
  const { given, choices, reading } = intake;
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
  if (path !== undefined && files.length > 1 && files.some((file) => file.path === path)) {
    remedies.push(html`<button @click=${() => intake.leaveOut(path)}>Leave this file out</button>`);
  }
  if (!reading.draft && choices.files) {
    remedies.push(
      html`<button @click=${() => choose({ files: undefined })}>Undo my choices for files</button>`,
    );
  }
  return notice('error', message, remedies.length > 0 ? remedies : undefined);
}

@customElement('cj-preview')
export default class Preview extends View {
  override render(): TemplateResult {
    const { given, choices, name, settings } = intake;
    const { draft, bed, problem } = intake.reading;
    const setUp = ({ detail }: CustomEvent<Setup>): void => {
      Object.assign(intake, detail);
      changed();
    };
    return html`<div class="stack">
      <div class="heading">
        <div>
          <h1>Check what was found</h1>
          <p class="hint">
            Each role is a guess from the names and the content. Correct any that is wrong.
          </p>
        </div>
        <a class="button quiet" href=${href('workbench', 'open')}>Start again</a>
      </div>
      ${problem ? problemNotice(problem) : nothing}
      ${draft ? html`<section class="card stack">${partTable(draft, choices, choose)} ${fileFields(draft, choices, choose)}</section>` : nothing}
      ${
        given && 'files' in given
          ? html`<cj-file-drop
              compact
              heading="Add more files"
              hint="Another system, a reference, or scores from a tool such as COMET"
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
              @setup=${setUp}
              @score=${() => intake.score()}
            ></cj-setup>`
          : nothing
      }
    </div>`;
  }
}
