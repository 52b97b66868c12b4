// Keeping the open study: in this browser, or as a project file. Any area may show these controls.
import { html, nothing } from 'lit';
import { onRemoval } from '../../src/storage/removals.ts';
import { activity } from '../state/activity.ts';
import { changed } from '../state/changes.ts';
import { rememberedOpen, rememberOpen } from '../state/reopening.ts';
import { store } from '../state/store.ts';
import { download, fileName } from '../ui/download.ts';
import { notice } from '../ui/feedback.ts';
import type { Content } from '../ui/view.ts';

const CONSENT =
  'The study, with all its text, will be stored unencrypted in this browser on this computer, ' +
  'and so will every later change. Anyone who uses this browser profile can open it. You can ' +
  'erase it under “Privacy and offline use”.';

/** The open study's saver, if another tab removed what it had saved. */
let bereft: unknown;

onRemoval((id) => {
  if (store.saver.removed(id)) bereft = store.saver;
});

export async function downloadProject(): Promise<void> {
  const { study, saver } = store;
  await activity.alongside('Writing the project file', async () => {
    const { PROJECT_EXTENSION, writeProject } = await import('../../src/storage/project.ts');
    download(fileName(study.name, PROJECT_EXTENSION), writeProject(study));
    saver.markExported(study);
  });
}

export async function openSaved(id: string): Promise<boolean> {
  const loaded = await activity.run('Opening the study', async () =>
    (await import('../../src/study/storage.ts')).STUDIES.load(id),
  );
  return loaded !== undefined && store.open(loaded.value, loaded.receipt);
}

let reopening: 'waiting' | 'running' | 'over' = rememberedOpen() ? 'waiting' : 'over';

async function reopen(id: string): Promise<void> {
  const { STUDIES } = await import('../../src/study/storage.ts');
  const isThere = (await STUDIES.list()).some((saved) => saved.id === id);
  if (!isThere || !(await openSaved(id))) rememberOpen(undefined);
}

/** Opens the saved study that this tab had before a reload, and says whether that is under way. */
export function isReopening(): boolean {
  if (reopening === 'waiting') {
    reopening = 'running';
    void reopen(rememberedOpen() ?? '')
      .catch((error: unknown) => activity.report(error))
      .finally(() => {
        reopening = 'over';
        changed();
      });
  }
  return reopening === 'running';
}

/** Tells the user what will be stored before anything is. */
export function saveButton(): Content {
  const { saver } = store;
  if (saver.state === 'off') {
    return html`<button @click=${() => confirm(CONSENT) && saver.save()}>
      Save in this browser
    </button>`;
  }
  const says = {
    saving: 'Saving…',
    saved: 'Saved in this browser',
    conflict: 'Not saved',
    failed: 'Not saved',
  };
  return html`<span class="badge ${saver.state === 'saved' ? 'good' : ''}" role="status">
    ${says[saver.state]}
  </span>`;
}

export function saveProblem(): Content {
  const { saver } = store;
  const asFile = html`<button @click=${downloadProject}>Download the project file</button>`;
  if (saver.state === 'failed') {
    return notice('error', `This browser could not store the study (${saver.problem}).`, [
      html`<button @click=${() => saver.save()}>Try again</button>`,
      asFile,
    ]);
  }
  if (saver === bereft && saver.state === 'off' && saver.hasUnsavedWork) {
    const message = 'Another tab erased this study from the browser. It is now only in this tab.';
    return notice('warning', message, [
      asFile,
      html`<button @click=${() => store.close()}>Close it here too</button>`,
    ]);
  }
  if (saver.state !== 'conflict') return nothing;
  const saveCopy = (): void => {
    saver.detach();
    store.update({ name: `${store.study.name} (copy)` });
    void saver.save();
  };
  return notice(
    'error',
    'Another tab changed or erased this study, so the changes made here have not been saved.',
    html`<button @click=${saveCopy}>Save mine as a copy</button>
      <button @click=${() => openSaved(saver.receipt?.id ?? '')}>Open the saved one</button>
      ${asFile}`,
  );
}
