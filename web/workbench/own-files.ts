// Files of the user's that metrics need: synonyms, a SentencePiece model and a BERTScore folder.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { decodeText } from '../../src/files/text/decode.ts';
import { parseSynonyms } from '../../src/language/synonyms.ts';
import type { StudySettings } from '../../src/storage/study.ts';
import { holdModel } from '../../src/study/model-files.ts';
import { activity } from '../state/activity.ts';
import '../ui/file-drop.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';
import { userName } from '../ui/text.ts';
import { Component, type Content } from '../ui/view.ts';

/** Fires `settings` with those that change. */
@customElement('cj-own-files')
export class OwnFiles extends Component {
  @property({ attribute: false }) settings!: StudySettings;

  private change(part: Partial<StudySettings>): void {
    this.emit('settings', part);
  }

  private async addSynonyms(picked: PickedFile[]): Promise<void> {
    const added = await activity.run('Reading synonyms', async (work) => {
      const files = (await readFiles(picked, work)).map(({ path, bytes }) => ({
        name: path,
        text: decodeText(bytes, path),
      }));
      files.forEach(parseSynonyms);
      return files;
    });
    if (!added) return;
    const kept = this.settings.synonyms.filter(
      ({ name }) => !added.some((file) => file.name === name),
    );
    this.change({ synonyms: [...kept, ...added] });
  }

  private async takePieces(picked: PickedFile[]): Promise<void> {
    const chosen = picked.find(({ path }) => path.endsWith('.model')) ?? picked[0];
    const [file] =
      (await activity.run('Reading the model', (work) => readFiles([chosen], work))) ?? [];
    if (!file) return;
    const spmModel = { name: file.path, size: file.bytes.length };
    holdModel('spmModel', spmModel, file.bytes);
    this.change({ spmModel });
  }

  private takeFolder(picked: PickedFile[]): void {
    // Dropped files do not say how deep they lay, and a folder may hold other copies further down.
    const depth = ({ path }: PickedFile): number => path.split('/').length;
    const files = picked.toSorted((a, b) => depth(a) - depth(b)).map(({ file }) => file);
    const [folder, ...inside] = picked[0].path.split('/');
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const bertscoreModel = { name: inside.length > 0 ? folder : 'model', size };
    holdModel('bertscoreModel', bertscoreModel, files);
    const { metrics } = this.settings;
    const isChosen = metrics.some((text) => /^bertscore\b/i.test(text));
    this.change({ bertscoreModel, metrics: isChosen ? metrics : [...metrics, 'bertscore'] });
  }

  private chip(name: string | undefined, removal: Partial<StudySettings>): Content {
    if (name === undefined) return nothing;
    return html`<div>
      <button class="chip" @click=${() => this.change(removal)}>
        <span class="visually-hidden">Remove</span> ${userName(name)}
      </button>
    </div>`;
  }

  override render(): TemplateResult {
    const { synonyms, spmModel, bertscoreModel } = this.settings;
    type Picked = CustomEvent<PickedFile[]>;
    return html`<details
      class="card"
      ?open=${Boolean(synonyms.length > 0 || spmModel || bertscoreModel)}
    >
      <summary>Your own synonyms and models</summary>
      <div class="stack">
        <cj-file-drop
          compact
          heading="Synonyms, for METEOR"
          hint="One group a line, or Open Multilingual Wordnet's format"
          @files=${({ detail }: Picked) => this.addSynonyms(detail)}
        ></cj-file-drop>
        ${synonyms.map(({ name }, place) => this.chip(name, { synonyms: synonyms.toSpliced(place, 1) }))}
        <cj-file-drop
          compact
          heading="A SentencePiece model, for spBLEU"
          hint="BLEU then counts its pieces"
          @files=${({ detail }: Picked) => this.takePieces(detail)}
        ></cj-file-drop>
        ${this.chip(spmModel?.name, { spmModel: undefined })}
        <cj-file-drop
          compact
          folders
          heading="A model's folder, for BERTScore"
          hint="BERT, RoBERTa or XLM-R: config.json, tokenizer.json and model.safetensors"
          @files=${({ detail }: Picked) => this.takeFolder(detail)}
        ></cj-file-drop>
        ${this.chip(bertscoreModel?.name, { bertscoreModel: undefined })}
        <p class="hint">
          A saved study keeps its synonyms, and asks for models again when it is opened.
        </p>
      </div>
    </details>`;
  }
}
