import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { activity } from '../state/activity.ts';
import { go, href } from '../state/route.ts';
import { store } from '../state/store.ts';
import { notice } from '../ui/feedback.ts';
import '../ui/file-drop.ts';
import type { PickedFile } from '../ui/files.ts';
import { userName } from '../ui/text.ts';
import { View } from '../ui/view.ts';
import { intake } from './intake.ts';
import './saved-studies.ts';

const PROMISES = [
  [
    'Scores you can publish',
    'BLEU, chrF and TER as sacreBLEU computes them, and dozens more, each with a signature that reproduces it.',
  ],
  [
    'Differences you can trust',
    'Intervals, paired tests and rank clusters for any number of systems, corrected for the many comparisons.',
  ],
  [
    'Reasons you can read',
    'The phrases that one system gets right and another misses, and every edit, word by word.',
  ],
];

async function openSample(): Promise<void> {
  const sample = await activity.run('Opening the sample', () => import('../sample/sample.ts'));
  if (sample && (await store.open(sample.sampleStudy()))) go('workbench');
}

function specimen(): TemplateResult {
  return html`<figure class="specimen card" aria-label="An example of marked edits" translate="no">
    <span class="hint">Source</span>
    <p>Have you had a fever since yesterday?</p>
    <span class="hint">Reference</span>
    <p lang="es">¿Ha tenido fiebre desde ayer?</p>
    <span class="hint">Output</span>
    <p lang="es">
      ¿Ha <mark class="extra">usted</mark> tenido <mark class="extra">una</mark> fiebre
      <mark class="replaced" data-wanted="desde">hasta</mark> ayer?
    </p>
  </figure>`;
}

@customElement('cj-start')
export class Start extends View {
  override render(): TemplateResult {
    const back = html`<a class="button" href=${href('workbench')}>Back to it</a>`;
    return html`<div class="start">
      ${store.study.bed ? notice('info', html`${userName(store.study.name)} is still open.`, back) : nothing}
      <section class="hero">
        <div class="stack">
          <h1>Which translation is better, <em>and why?</em></h1>
          <p class="lead">
            Cotejo scores machine translation, tests the differences between systems, and shows the
            words behind them. It all runs in this browser:
            <strong>no text leaves this computer</strong>.
          </p>
          <div class="row">
            <button class="primary large" @click=${openSample}>Try the sample</button>
            <a class="button large" href=${href('workbench', 'paste')}>Paste text</a>
          </div>
          <p class="hint">The sample is model-written: medical questions, English into Spanish.</p>
        </div>
        ${specimen()}
      </section>
      <cj-file-drop
        folders
        heading="Drop files, a folder or a zip"
        hint="Plain text, CSV, TSV, Excel, JSON Lines, TMX, XLIFF, WMT's files, or a Cotejo project file"
        @files=${({ detail }: CustomEvent<PickedFile[]>) => intake.take(detail)}
      ></cj-file-drop>
      <cj-saved-studies></cj-saved-studies>
      <div class="columns promises">
        ${PROMISES.map(
          ([title, text]) =>
            html`<section>
              <h2>${title}</h2>
              <p>${text}</p>
            </section>`,
        )}
      </div>
    </div>`;
  }
}
