import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { activity } from '../state/activity.ts';
import { droppedFiles, pickedFiles, type PickedFile } from './files.ts';
import { Component } from './view.ts';

/** A drop zone with buttons. Fires `files` with a `PickedFile[]`, which `readFiles` reads. */
@customElement('cj-file-drop')
export class FileDrop extends Component {
  @property() heading = 'Drop files here';
  @property() hint = '';
  @property() accept = '';
  /** Also offers to choose a folder. */
  @property({ type: Boolean }) folders = false;
  @property({ type: Boolean }) compact = false;
  @state() private over = false;

  private async dropped(event: DragEvent): Promise<void> {
    event.preventDefault();
    this.over = false;
    try {
      const files = event.dataTransfer ? await droppedFiles(event.dataTransfer) : [];
      if (files.length > 0) this.emit<PickedFile[]>('files', files);
    } catch (error) {
      activity.report(error);
    }
  }

  private chooser(label: string, folder: boolean): TemplateResult {
    const chosen = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      const files = pickedFiles(input.files ?? []);
      // So that choosing the same file again, once it is mended, is a change too.
      input.value = '';
      if (files.length > 0) this.emit<PickedFile[]>('files', files);
    };
    return html`<label class="button">
      ${label}
      <input
        class="visually-hidden"
        type="file"
        multiple
        accept=${this.accept || nothing}
        ?webkitdirectory=${folder}
        @change=${chosen}
      />
    </label>`;
  }

  override render(): TemplateResult {
    return html`<div
      class="drop ${this.over ? 'over' : ''} ${this.compact ? 'compact' : ''}"
      @dragover=${(event: DragEvent) => {
        event.preventDefault();
        this.over = true;
      }}
      @dragleave=${() => (this.over = false)}
      @drop=${this.dropped}
    >
      <div>
        <strong>${this.heading}</strong>
        <p class="hint">${this.hint}</p>
      </div>
      <div class="row">
        ${this.chooser('Choose files', false)}
        ${this.folders ? this.chooser('Choose a folder', true) : nothing}
      </div>
    </div>`;
  }
}
