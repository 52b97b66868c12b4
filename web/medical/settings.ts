// The languages and the hospital's own lists, before a review and during it.
import { html, nothing, type TemplateResult } from 'lit';
import { messagesOf } from '../../src/base/notices.ts';
import { plural } from '../../src/base/wording.ts';
import { hasReader, nameOfLanguage, offeredLanguages } from '../../src/medical/languages.ts';
import {
  glossaryFor,
  languagesOf,
  type Languages,
  type Settings,
} from '../../src/medical/review.ts';
import type { InputFile } from '../../src/model/draft.ts';
import { activity } from '../state/activity.ts';
import { selectField, type Choice } from '../ui/fields.ts';
import { pickedFiles, readFiles } from '../ui/files.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';

export type ChangeSettings = (change: Partial<Settings>) => unknown;

export function languageField(
  label: string,
  tag: string,
  choose: (tag: string) => void,
): TemplateResult {
  const offered = offeredLanguages();
  const choices = (offered.includes(tag) ? offered : [tag, ...offered]).map(
    (one): Choice<string> => [one, nameOfLanguage(one)],
  );
  const number = new Intl.NumberFormat(tag, { numberingSystem: 'latn' }).format(12500.5);
  const hint = hasReader(tag)
    ? `Numbers are read as they are written there, such as ${number}`
    : 'Only digits, unit symbols, copies, blanks and your glossary can be checked in this language.';
  return html`<div class="stack tight">
    ${selectField(label, choices, tag, choose)}
    <p class="hint">${hint}</p>
  </div>`;
}

/** A button that asks for one file, and hands it to `use` as a piece of the page's long work. */
export function fileButton<T>(
  label: string,
  read: (file: InputFile) => T | Promise<T>,
  use: (result: T) => unknown,
): TemplateResult {
  const chosen = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const picked = pickedFiles(input.files ?? []);
    input.value = '';
    if (picked.length === 0) return;
    const result = await activity.run('Reading', async (work) =>
      read((await readFiles(picked, work))[0]),
    );
    if (result) use(result);
  };
  return html`<label class="button">
    ${label}<input class="visually-hidden" type="file" @change=${chosen} />
  </label>`;
}

const LISTS = {
  glossaries: {
    title: 'Glossary',
    noun: 'term',
    add: 'Add a glossary',
    hint: 'Terms that must be translated your way: a column for each language, in Excel or CSV, or a TBX file.',
  },
  drugs: {
    title: 'Drug list',
    noun: 'medicine',
    add: 'Add a drug list',
    hint: 'Medicines to know beside the built-in ones: a row for each, with all its names, in Excel, CSV or TBX.',
  },
};

/** A glossary is read for each pair of languages, and serves those that it has. */
async function readGlossaries(file: InputFile, settings: Settings): Promise<Partial<Settings>> {
  const { readGlossary } = await import('../../src/medical/lists/glossary-file.ts');
  const { glossaryIfServed } = await import('../../src/medical/glossaries.ts');
  const read = async (
    all: Languages[],
    reader: typeof glossaryIfServed,
  ): Promise<NonNullable<Settings['glossaries']>> => {
    const lists = await Promise.all(all.map((languages) => reader(file, languages)));
    return lists.flatMap((list, i) =>
      list
        ? { name: file.path, entries: list.entries, warnings: messagesOf(list.notices), ...all[i] }
        : [],
    );
  };
  const all = languagesOf(settings);
  const served = all.length > 1 ? await read(all, glossaryIfServed) : [];
  return { glossaries: served.length > 0 ? served : await read(all.slice(0, 1), readGlossary) };
}

async function readDrugs(file: InputFile): Promise<Partial<Settings>> {
  const { readDrugList } = await import('../../src/medical/lists/drug-file.ts');
  const { entries, notices } = await readDrugList(file);
  return { drugs: { name: file.path, entries, warnings: messagesOf(notices) } };
}

export function listFields(settings: Settings, change: ChangeSettings): Content {
  const cards = (['glossaries', 'drugs'] as const).map((which) => {
    const { title, noun, add, hint } = LISTS[which];
    const list = which === 'drugs' ? settings.drugs : settings.glossaries?.[0];
    const isIdle =
      list && which !== 'drugs' && !languagesOf(settings).some((one) => glossaryFor(settings, one));
    const control = list
      ? html`<span>${userName(list.name)}: ${plural(list.entries.length, noun)}</span>
          <button
            class="quiet"
            aria-label="Remove the ${title.toLowerCase()}"
            @click=${() => change({ [which]: undefined })}
          >
            Remove
          </button>`
      : fileButton(
          add,
          (file) => (which === 'drugs' ? readDrugs(file) : readGlossaries(file, settings)),
          change,
        );
    return html`<div class="stack tight">
      <strong>${title} <span class="hint">(optional)</span></strong>
      <p class="hint">${hint}</p>
      <div class="row">${control}</div>
      ${isIdle ? html`<p class="hint">It was read for other languages, and is not used for these.</p>` : nothing}
      ${list?.warnings.map((warning) => html`<p class="hint" translate="no">${warning}</p>`) ?? nothing}
    </div>`;
  });
  return html`<div class="columns">${cards}</div>`;
}
