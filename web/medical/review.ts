// The frame of an open review: its name, how it is kept, and its tabs.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { REVIEW_EXTENSION, writeReview } from '../../src/medical/file.ts';
import { nameOfLanguage } from '../../src/medical/languages.ts';
import { changedSettings, type MedicalReview } from '../../src/medical/review.ts';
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

const changeSettings: ChangeSettings = (change) => {
  return desk.change((review) => {
    intake.settings = changedSettings(review.settings, change);
    return { ...review, settings: intake.settings };
  });
};

function settingsPanel({ review: { settings } }: Open): TemplateResult {
  return html`<div class="card columns">
      ${languageField('Language of the original', settings.sourceLang, (sourceLang) => changeSettings({ sourceLang }))}
      ${languageField('Language of the translation', settings.lang, (lang) => changeSettings({ lang }))}
    </div>
    <div class="card">${listFields(settings, changeSettings)}</div>`;
}

const TABS = [
  { id: 'findings', label: 'Findings', show: () => html`<cj-finding-list></cj-finding-list>` },
  { id: 'pairs', label: 'Sentence pairs', show: () => html`<cj-pair-table></cj-pair-table>` },
  { id: 'settings', label: 'Languages and lists', show: settingsPanel },
  { id: 'export', label: 'Export', show: exportPanel },
];

function saveAsFile(review: MedicalReview): Promise<void> {
  return activity.run('Saving', () => {
    download(fileName(review.name, REVIEW_EXTENSION), writeReview(review));
    desk.markKept(review);
  });
}

function keeping(review: MedicalReview): Content {
  const { saver, hasUnsavedWork, storageProblem } = desk;
  const isStored = saver?.receipt && !storageProblem;
  const status = hasUnsavedWork ? 'Unsaved changes' : isStored ? 'Saved in this browser' : '';
  const store = (): unknown => confirm(CONSENT) && desk.store();
  return html`<span role="status">
      ${status ? html`<span class="badge ${hasUnsavedWork ? 'warning' : 'good'}">${status}</span>` : nothing}
    </span>
    <button ?disabled=${!desk.canUndo} @click=${() => desk.undo()}>Undo</button>
    ${isStored ? nothing : html`<button @click=${store}>Save in this browser</button>`}
    <button @click=${() => saveAsFile(review)}>Save as a file</button>
    <a class="button" href=${href('medical', 'open')}>Check another</a>`;
}

@customElement('cj-medical-review')
export class ReviewView extends View {
  override render(): Content {
    const { open, storageProblem } = desk;
    if (!open) return nothing;
    const { name, kind, pairs, settings } = open.review;
    const tabs = TABS.filter(({ id }) => id !== 'pairs' || kind === 'documents');
    const shown = tabs.find(({ id }) => id === route()[1]) ?? tabs[0];
    return html`<div class="stack">
      <div class="heading">
        <div>
          <h1>${userName(name)}</h1>
          <p class="hint">
            ${plural(pairs.length, 'row')} · ${nameOfLanguage(settings.sourceLang)} →
            ${nameOfLanguage(settings.lang)}
          </p>
        </div>
        <div class="row">${keeping(open.review)}</div>
      </div>
      ${storageProblem ? notice('error', `Your changes are not being saved in this browser: ${storageProblem}. Save the review again, here or as a file.`) : nothing}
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
