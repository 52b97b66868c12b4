import { checkedTextOf } from '../../src/medical/review.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { agree } from '../../src/api/agree.ts';
import { isProjectFile, readProject } from '../../src/storage/project.ts';
import { emptyStudy, type Study } from '../../src/storage/study.ts';
import { agreementReport } from '../../src/report/agreement-tables.ts';
import type { Report } from '../../src/report/report.ts';
import { studyOfChecked } from '../../src/rating/from-check.ts';
import type { InputFile } from '../../src/model/draft.ts';
import { decodeText } from '../../src/files/text/decode.ts';
import { desk } from '../medical/desk.ts';
import { activity } from '../state/activity.ts';
import { go, href } from '../state/route.ts';
import { store } from '../state/store.ts';
import { notice, noticeList } from '../ui/feedback.ts';
import '../ui/file-drop.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';
import { userName } from '../ui/text.ts';
import { View, type Content } from '../ui/view.ts';
import '../workbench/saved-studies.ts';
import { tableCard } from './table-card.ts';

const STEPS = [
  [
    'Rate blind',
    'Here, or from one file that a rater opens with no network, in English or Spanish.',
  ],
  [
    'Measure agreement',
    'Means, majorities, kappa, AC1 and alpha for each system and group of raters.',
  ],
  [
    'Adjudicate and sign',
    'One dangerous rating queues a translation. Print a record of each decision.',
  ],
];

async function studyOf(files: InputFile[]): Promise<Study> {
  const [first] = files;
  if (files.length === 1 && isProjectFile(first)) {
    return readProject(decodeText(first.bytes, first.path), first.path);
  }
  const { readBed } = await import('../../src/api/read-bed.ts');
  const bed = await readBed(files.map(({ path, bytes }) => ({ name: path, content: bytes })));
  const study = emptyStudy();
  const metrics = bed.references.length > 0 ? study.settings.metrics : [];
  const settings = { ...study.settings, metrics, lang: bed.lang, sourceLang: bed.sourceLang };
  return { ...study, name: first.path.split('/')[0].replace(/\.\w+$/, ''), bed, settings };
}

async function openFiles({ detail }: CustomEvent<PickedFile[]>): Promise<void> {
  const study = await activity.run('Reading files', async (work) =>
    studyOf(await readFiles(detail, work)),
  );
  if (study && (await store.open(study))) go('rating');
}

async function openSample(): Promise<void> {
  const sample = await activity.run('Opening the sample', () => import('../sample/sample.ts'));
  if (sample && (await store.open(sample.sampleStudy()))) go('rating', 'results');
}

function medicalOffer(): Content {
  const review = desk.open?.review;
  if (!review) return nothing;
  const take = async (): Promise<void> => {
    if (!(await store.open(studyOfChecked(checkedTextOf(review))))) return;
    store.saver.markUnsaved();
    go('rating', 'setup');
  };
  const message = html`${userName(review.name)} is open in the medical check.`;
  return notice('info', message, html`<button @click=${take}>Rate it as it is now</button>`);
}

@customElement('cj-rating-start')
export class RatingStart extends View {
  @state() private report?: Report;

  private async measure({ detail }: CustomEvent<PickedFile[]>): Promise<void> {
    this.report = await activity.run('Reading ratings', async (work) => {
      const files = await readFiles(detail, work);
      const given = files.map(({ path, bytes }) => ({ name: path, content: bytes }));
      return agreementReport(await agree(given, work));
    });
  }

  override render(): TemplateResult {
    const { name, bed } = store.study;
    const back = html`<a class="button" href=${href('rating')}>Back to it</a>`;
    return html`<div class="stack rating-start">
      ${bed ? notice('info', html`${userName(name)} is still open.`, back) : nothing}
      ${medicalOffer()}
      <div class="stack prose">
        <h1>Have people judge the translations</h1>
        <p>
          Scores miss what a nurse or a translator sees at once. Give raters a scale built around
          danger, merge what they return, and sign off. There is no server, so patients' text stays
          with you and your raters.
        </p>
        <div class="row">
          <button class="primary large" @click=${openSample}>See the sample's results</button>
          <span class="hint">Its text is model-written, and its ratings are model-labelled.</span>
        </div>
      </div>
      <cj-file-drop
        folders
        heading="Drop the translations to rate"
        hint="A spreadsheet with source and translation columns, any other test bed, or a project file. References are optional."
        @files=${openFiles}
      ></cj-file-drop>
      <cj-saved-studies></cj-saved-studies>
      <div class="columns">
        ${STEPS.map(
          ([title, text]) =>
            html`<section class="stack tight">
              <h2>${title}</h2>
              <p class="hint">${text}</p>
            </section>`,
        )}
      </div>
      <cj-file-drop
        compact
        heading="Only have ratings?"
        hint="Drop a table of them to measure agreement, without opening a study."
        @files=${this.measure}
      ></cj-file-drop>
      ${noticeList(this.report?.notices ?? [])}
      ${this.report?.tables.map((table) => tableCard(table))}
    </div>`;
  }
}
