// The frame of an open review: its name, how it is kept, and its tabs.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { REVIEW_EXTENSION, writeReview } from '../../src/medical/file.ts';
import { languagesLine } from '../../src/medical/report.ts';
import { languagesOf, withLanguages, type Languages } from '../../src/medical/review.ts';
import { plural } from '../../src/base/wording.ts';
import { activity } from '../state/activity.ts';
import { href, route } from '../state/route.ts';
import { download, fileName } from '../ui/download.ts';
import { notice } from '../ui/feedback.ts';
import { userName } from '../ui/text.ts';
import { View, type Content } from '../ui/view.ts';
import { type Open } from '../../src/medical/desk.ts';
import { desk } from './desk.ts';
import { exportPanel } from './export.ts';
import './finding-list.ts';
import { intake } from './intake.ts';
import './pair-table.ts';
import { languageField, listFields, type ChangeSettings } from './settings.ts';

const CONSENT =
  'The review, with all its text and its files, will be stored unencrypted in this browser on ' +
  'this computer, and so will every later change. Anyone who uses this browser profile can open ' +
  'it. You can erase it under “Privacy and offline use”.';

const changeSettings: ChangeSettings = (change) =>
  desk.change({ label: 'the change of languages or lists' }, (review) => {
    const settings = { ...review.settings, ...change };
    intake.follow(review, settings);
    return { ...review, settings };
  });

function settingsPanel({ review: { settings } }: Open): TemplateResult {
  const all = languagesOf(settings);
  const cards = all.map((own, slot) => {
    const choose = (change: Partial<Languages>): unknown =>
      changeSettings(withLanguages(settings, all.with(slot, { ...own, ...change })));
    const number = all.length > 1 ? ` ${slot + 1}` : '';
    return html`<div class="card columns">
      ${languageField(`Language of the original${number}`, own.sourceLang, (sourceLang) => choose({ sourceLang }))}
      ${languageField(`Language of the translation${number}`, own.lang, (lang) => choose({ lang }))}
    </div>`;
  });
  return html`${cards}
    <div class="card">${listFields(settings, changeSettings)}</div>`;
}

const TABS = [
  { id: 'findings', label: 'Findings', show: () => html`<cj-finding-list></cj-finding-list>` },
  { id: 'pairs', label: 'Sentence pairs', show: () => html`<cj-pair-table></cj-pair-table>` },
  { id: 'settings', label: 'Languages and lists', show: settingsPanel },
  { id: 'export', label: 'Export', show: exportPanel },
];

async function saveAsFile(): Promise<void> {
  const { review } = (await desk.finished()) ?? {};
  if (!review) return;
  await activity.alongside('Saving', () => {
    download(fileName(review.name, REVIEW_EXTENSION), writeReview(review));
    desk.markKept(review);
  });
}

async function undo(): Promise<void> {
  const row = await desk.undo();
  requestAnimationFrame(() =>
    document.querySelector(`cj-row-card[data-row="${row}"]`)?.scrollIntoView({ block: 'nearest' }),
  );
}

function keeping(): Content {
  const { saver, hasUnsavedWork, storageProblem } = desk;
  const isStored = saver?.receipt && !storageProblem;
  const status = hasUnsavedWork ? 'Unsaved changes' : isStored ? 'Saved in this browser' : '';
  const store = (): unknown => confirm(CONSENT) && desk.store();
  return html`<span role="status">
      ${status ? html`<span class="badge ${hasUnsavedWork ? 'warning' : 'good'}">${status}</span>` : nothing}
    </span>
    <button ?disabled=${!desk.canUndo} @click=${undo}>Undo</button>
    ${isStored ? nothing : html`<button @click=${store}>Save in this browser</button>`}
    <button @click=${saveAsFile}>Save as a file</button>
    <a class="button" href=${href('medical', 'open')}>Check another</a>`;
}

@customElement('cj-medical-review')
export class ReviewView extends View {
  override render(): Content {
    const { open, storageProblem } = desk;
    if (!open) return nothing;
    const { name, kind, pairs } = open.review;
    const tabs = TABS.filter(({ id }) => id !== 'pairs' || kind === 'documents');
    const shown = tabs.find(({ id }) => id === route()[1]) ?? tabs[0];
    return html`<div class="stack">
      <div class="heading">
        <div>
          <h1>${userName(name)}</h1>
          <p class="hint">${plural(pairs.length, 'row')} · ${languagesLine(open.review)}</p>
        </div>
        <div class="row">${keeping()}</div>
      </div>
      ${storageProblem ? notice('error', `Your changes are not being saved in this browser: ${storageProblem}. Save the review again, here or as a file.`) : nothing}
      ${desk.message ? html`<div class="medical-message">${notice('info', desk.message)}</div>` : nothing}
      <nav class="tabs" aria-label="Review">
        ${tabs.map(
          (tab) =>
            html`<a href=${href('medical', tab.id)} aria-current=${tab === shown ? 'page' : nothing}
              >${tab.label}</a
            >`,
        )}
      </nav>
      ${shown.show(open)}
    </div>`;
  }
}
