import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { HumanFileOptions } from '../../src/import/ratings/read-scores.ts';
import type { InputFile } from '../../src/model/draft.ts';
import { activity } from '../state/activity.ts';
import { checkbox, textField } from '../ui/fields.ts';
import '../ui/file-drop.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';
import { Component } from '../ui/view.ts';
import { loadScores } from './sources.ts';

/** Takes a file of human scores, and reads it again when a setting changes. */
@customElement('cj-scores-file')
export class ScoresFile extends Component {
  @state() private options: HumanFileOptions = {};
  private file?: InputFile;

  private async take(picked: PickedFile[]): Promise<void> {
    this.file = (
      await activity.run('Reading files', (work) => readFiles(picked.slice(0, 1), work))
    )?.[0];
    await this.change({});
  }

  private async change(part: HumanFileOptions): Promise<void> {
    this.options = { ...this.options, ...part };
    if (this.file) await loadScores(this.file, this.options);
  }

  override render(): TemplateResult {
    const { lowerIsBetter = false, skipUnknown = false } = this.options;
    const named = (label: string, option: 'column' | 'sheet' | 'encoding'): TemplateResult =>
      textField(
        label,
        this.options[option] ?? '',
        (text) => void this.change({ [option]: text.trim() || undefined }),
        {
          placeholder: 'optional',
          whenDone: true,
        },
      );
    return html`<div class="stack">
      <cj-file-drop
        compact
        heading="Human scores"
        hint="A table with system, segment and score; an MQM error file; or rankings"
        @files=${({ detail }: CustomEvent<PickedFile[]>) => this.take(detail)}
      ></cj-file-drop>
      <div class="row fields">
        ${named('Column of scores', 'column')} ${named('Sheet', 'sheet')}
        ${named('Encoding', 'encoding')}
        ${checkbox('Lower is better', lowerIsBetter, (on) => void this.change({ lowerIsBetter: on }))}
        ${checkbox('Leave out unknown systems', skipUnknown, (on) => void this.change({ skipUnknown: on }))}
      </div>
    </div>`;
  }
}
