// Turns the hints of all files into roles, since what a "target" is depends on what else there is.
import { sameLanguage, tagOf } from '../../base/tags.ts';
import { FileError } from '../../files/limits.ts';
import { fileNameOf, stemOf } from '../../files/paths.ts';
import type { Choices, Hint, Role } from '../../model/draft.ts';
import { hinted, type Found } from '../found.ts';
import type { PlacedFile } from './files.ts';
import { ALIKE, likeness } from './likeness.ts';
import { isSurelyReference } from './names.ts';

function rehint(parts: readonly Found[], hint: Hint): void {
  for (const part of parts) part.hint = hint;
}

/** Of parts that are named only by their language, one may be the source and the rest are targets. */
function settleLanguages(own: readonly Found[], all: readonly Found[], choices: Choices): void {
  const named = hinted(own, 'language');
  if (named.length === 0) return;
  const [translation] = hinted(all, 'system', 'unknown', 'reference');
  const possible = named.filter(({ lang }) => !sameLanguage(lang, choices.lang));
  // The source is the one least like a translation.
  if (translation) possible.sort((a, b) => likeness(a, translation) - likeness(b, translation));
  const source = named.find(({ lang }) => sameLanguage(lang, choices.sourceLang)) ?? possible[0];
  const isLoneTarget = named.length === 1 && hinted(all, 'reference', 'target').length === 0;
  const readsAlike = source && translation && likeness(source, translation) > ALIKE;
  rehint(named, 'target');
  if (source && hinted(own, 'source').length === 0 && !(isLoneTarget && readsAlike))
    source.hint = 'source';
}

/** A multilingual file gives the targets of one language. */
function settleTargetLanguage(
  own: readonly Found[],
  all: readonly Found[],
  choices: Choices,
): void {
  const targets = hinted(own, 'target').filter(({ lang }) => lang);
  if (new Set(targets.map(({ lang }) => lang)).size < 2) return;
  const stated = all.filter((part) => !own.includes(part) && part.hint !== 'source');
  const [only, ...more] = new Set(stated.flatMap(({ lang }) => lang ?? []));
  const wanted = choices.lang ?? (more.length === 0 ? only : undefined);
  const exact = targets.filter(({ lang }) => lang === tagOf(wanted) && lang?.includes('-'));
  const near = targets.filter(({ lang }) => sameLanguage(lang, wanted ?? targets[0].lang));
  const kept = [exact, near, targets.slice(0, 1)].find(({ length }) => length > 0) ?? [];
  const others = targets.filter((part) => !kept.includes(part));
  rehint(others, 'ignore');
  if (others.length === 0 || (wanted && near.length > 0)) return;
  const languages = targets.map(({ lang }) => lang).join(', ');
  kept[0].doubt = {
    message: `${kept[0].path} has translations into ${languages}. Choose the language.`,
    remedy: { lang: true },
  };
}

const STANDS_FOR: Partial<Record<Hint, Hint[][]>> = {
  reference: [['reference'], ['target', 'translation'], ['unknown'], ['system']],
  system: [['system', 'unknown'], ['translation', 'target'], ['reference']],
  source: [['source'], ['unknown']],
};

/** Finds the parts that a file was given for, such as the target of `-r memory.tmx`. */
function applyFileRole(file: PlacedFile, own: readonly Found[]): void {
  const steps = STANDS_FOR[file.hint];
  if (!steps || own.some(({ hint, isChosen }) => isChosen && hint === file.hint)) return;
  const free = own.filter(({ isChosen, hint }) => !isChosen && hint !== 'ignore');
  const texts = free.filter(({ hint }) => !['id', 'document', 'label', 'score'].includes(hint));
  // A name such as "mt.xlf" says what the target is, but does not overrule a header.
  const meant = file.isPlaced
    ? [...steps.map((hints) => hinted(free, ...hints)), texts.length === 1 ? texts : []]
    : [hinted(free, ...steps[0]).length > 0 ? [] : hinted(free, 'target', 'translation')];
  const parts = meant.find(({ length }) => length > 0);
  if (parts && (file.isPlaced || file.hint !== 'source')) {
    // Beside "system" and "DeepL", a "translation" is one more system.
    const more = file.hint === 'system' && file.isPlaced ? hinted(free, 'translation') : [];
    rehint([...parts, ...more], file.hint);
    if (file.isPlaced) rehint(hinted(free, 'alternative'), 'ignore');
  } else if (file.isPlaced) {
    const labels = own.map(({ label }) => `"${label}"`).join(', ');
    const problem = `none of ${labels} reads as a ${file.hint}. Say which.`;
    throw new FileError('bad-input', file.path, problem, undefined, {
      columns: `NAME=${file.hint}`,
    });
  }
}

/** Beside a sure reference, "GPT-4 revised" may be a system or a second reference. */
function doubtReferences(files: ReadonlyMap<PlacedFile, Found[]>): void {
  const references = [...files].flatMap(([file, own]) =>
    hinted(own, 'reference').map((part) => ({ file, part })),
  );
  const unsure = references.filter(
    ({ file, part }) =>
      !part.isChosen &&
      !(file.isPlaced && file.hint === 'reference') &&
      !isSurelyReference(part.label ?? stemOf(part.path)),
  );
  if (unsure.length === references.length) return;
  for (const { file, part } of unsure) {
    part.hint = 'system';
    if (file.isPlaced) continue;
    part.doubt = {
      message: `${part.origin} could be a system or another reference. Say which it is.`,
      remedy: { columns: `${part.label ?? fileNameOf(part.path)}=system` },
    };
  }
}

/** A file given for a role replaces the bed's parts of that role, and the bed those that came along. */
function applyPrecedence(files: ReadonlyMap<PlacedFile, Found[]>): void {
  for (const role of ['source', 'reference', 'system', 'document', 'id'] satisfies Role[]) {
    const rankOf = (file: PlacedFile): number => {
      if (file.role === role) return 0;
      return file.isPlaced && file.hint !== role ? 2 : 1;
    };
    const holders = [...files].filter(([, own]) => hinted(own, role).length > 0);
    const best = Math.min(...holders.map(([file]) => rankOf(file)));
    const outranked = holders.filter(([file]) => rankOf(file) > best).flatMap(([, own]) => own);
    rehint(
      hinted(outranked, role).filter(({ isChosen }) => !isChosen),
      'ignore',
    );
  }
}

function sameLines({ lines }: Found, other: Found): boolean {
  return lines.length === other.lines.length && lines.every((line, i) => line === other.lines[i]);
}

/** Tables and bilingual files each bring their own copy of the source, the ids and the references. */
function dropCopies(parts: readonly Found[]): void {
  for (const hint of ['source', 'document', 'id'] as const) {
    const [first, ...rest] = hinted(parts, hint).sort(
      (a, b) => Number(b.isChosen ?? false) - Number(a.isChosen ?? false),
    );
    for (const part of rest) {
      part.hint = 'ignore';
      const isCopy = part.path !== first.path && (part.label ?? first.label) !== undefined;
      if (hint === 'source' && !isCopy && !(first.isChosen && !part.isChosen))
        part.doubt = {
          message: `Both ${first.origin} and ${part.origin} read as the source. Say which is.`,
          remedy: { columns: 'NAME=source', source: true },
        };
    }
  }
  const labels = hinted(parts, 'label');
  rehint(
    labels.filter(({ name }, i) => labels.findIndex((other) => other.name === name) < i),
    'ignore',
  );
  const references = hinted(parts, 'reference').filter(({ label }) => label !== undefined);
  const copies = references.filter((part, i) =>
    references.slice(0, i).some((other) => other.path !== part.path && sameLines(part, other)),
  );
  rehint(copies, 'ignore');
}

/** Leaves every hint a role. Gives the parts that read as sources, used or not, for comparing files. */
export function settleRoles(files: ReadonlyMap<PlacedFile, Found[]>, choices: Choices): Set<Found> {
  const all = [...files.values()].flat();
  settleLanguages(
    all.filter(({ label }) => label === undefined),
    all,
    choices,
  );
  for (const [file, own] of files) {
    if (own[0]?.label === undefined) continue;
    settleLanguages(own, all, choices);
    settleTargetLanguage(own, all, choices);
    applyFileRole(file, own);
  }
  doubtReferences(files);
  const has = (...hints: Hint[]): boolean => hinted(all, ...hints).length > 0;
  const hasOwnReferences = [...files.keys()].some(({ hint }) => hint === 'reference');
  const isWholeBed = choices.purpose !== 'check' && !has('system', 'unknown') && !hasOwnReferences;
  rehint(hinted(all, 'alternative'), isWholeBed ? 'system' : 'ignore');
  rehint(hinted(all, 'unknown'), 'system');
  if (has('target') && has('translation')) rehint(hinted(all, 'translation'), 'system');
  rehint(hinted(all, 'translation'), has('system') && !has('reference') ? 'reference' : 'system');
  rehint(hinted(all, 'target'), has('system') ? 'reference' : 'system');
  const sources = new Set(hinted(all, 'source'));
  applyPrecedence(files);
  dropCopies(all);
  return sources;
}
