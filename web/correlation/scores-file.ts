import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CotejoError, messageOf } from '../../src/base/errors.ts';
import {
  columnsToChoose,
  scoresFileOf,
  sheetsOf,
  type HumanInput,
} from '../../src/study/human-files.ts';
import { activity } from '../state/activity.ts';
import { ENCODINGS } from '../ui/encodings.ts';
import { notice } from '../ui/feedback.ts';
import { indexed, selectField, type Choice } from '../ui/fields.ts';
import '../ui/file-drop.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';
import { Component, type Content } from '../ui/view.ts';
import { keepScores, loadScores } from './sources.ts';

interface Refused {
  input: HumanInput;
  error: unknown;
  sheets: string[];
}

/** Takes files of human scores. One that cannot be read stays in view, with its remedies. */
@customElement('cj-scores-file')
export class ScoresFile extends Component {
  @state() private refused: Refused[] = [];

  private async take(picked: PickedFile[]): Promise<void> {
    const files = await activity.run('Reading files', (work) => readFiles(picked, work));
    for (const file of files ?? []) await this.load({ file });
  }

  private dismiss({ file }: HumanInput): void {
    this.refused = this.refused.filter(({ input }) => input.file.path !== file.path);
  }

  private async load(input: HumanInput): Promise<void> {
    this.dismiss(input);
    await activity.alongside('Reading human scores', () =>
      loadScores(input).catch(async (error: unknown) => {
        const sheets = await sheetsOf(input.file);
        this.refused = [...this.refused, { input, error, sheets }];
      }),
    );
  }

  private renderRefused({ input, error, sheets }: Refused): TemplateResult {
    const retry = (change: Partial<HumanInput>): void => void this.load({ ...input, ...change });
    const ask = <T>(label: string, choices: Choice<T>[], take: (value: T) => void): Content =>
      selectField<T | undefined>(
        label,
        [[undefined, 'Choose…'], ...choices],
        undefined,
        (value) => {
          if (value !== undefined) take(value);
        },
      );
    const columns = columnsToChoose(error);
    const takeColumn = (column: number): void => {
      this.dismiss(input);
      keepScores(scoresFileOf(input, columns, column));
    };
    const known = error instanceof CotejoError ? error : undefined;
    return notice('error', messageOf(error), [
      columns.length > 0
        ? ask('Its column of scores', indexed(columns.map(({ name }) => name)), takeColumn)
        : nothing,
      sheets.length > 1
        ? ask(
            'Its sheet',
            sheets.map((name) => [name, name]),
            (sheet: string) => retry({ sheet }),
          )
        : nothing,
      known?.code === 'bad-encoding'
        ? ask('Read it as', ENCODINGS, (encoding) => retry({ encoding }))
        : nothing,
      known?.plain.remedy?.skipUnknown
        ? html`<button @click=${() => retry({ skipUnknown: true })}>
            Leave out unknown systems
          </button>`
        : nothing,
      html`<button class="quiet" @click=${() => this.dismiss(input)}>Leave this file out</button>`,
    ]);
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      ${this.refused.map((one) => this.renderRefused(one))}
      <cj-file-drop
        compact
        heading="Add human scores"
        hint="Tables with system, segment and score; MQM error files; or rankings"
        @files=${({ detail }: CustomEvent<PickedFile[]>) => this.take(detail)}
      ></cj-file-drop>
    </div>`;
  }
}
