// Names for systems and references, and the system and direction of outside scores.
import { wordsOf } from '../../base/names.ts';
import { noticeOf, type Notice } from '../../base/notices.ts';
import { fileNameOf, foldersOf, STANDARD_INPUT, stemOf } from '../../files/paths.ts';
import type { Choices } from '../../model/draft.ts';
import { knownDirection, metricIn } from '../../model/outside.ts';
import { hinted, type Found } from '../found.ts';
import { isSameText } from './likeness.ts';

/** Ever longer names for a part, the usual one first. */
function namesFor({ path, label, name, isNamed }: Found, isNamedAfterFile: boolean): string[] {
  const own = (label === undefined && !isNamed) || isNamedAfterFile ? [] : [name];
  const folders = foldersOf(path).filter((folder) => !/^\.*$/.test(folder));
  const paths = [stemOf(path), fileNameOf(path)].flatMap((file) => [
    file,
    ...folders.map((_, i) => [...folders.slice(-i - 1), file].join('/')),
  ]);
  return own.length > 0 ? [name, ...paths.map((file) => `${file}/${name}`)] : paths;
}

/** Where names clash, each takes as much of its path as tells them apart. */
export function nameParts(parts: readonly Found[], fileCount: number): void {
  for (const group of [hinted(parts, 'system'), hinted(parts, 'reference')]) {
    const clashes = new Map<string, [Found, string[]][]>();
    for (const part of group) {
      const isAlone = group.filter(({ path }) => path === part.path).length === 1;
      const names = namesFor(part, isAlone && fileCount > 1 && part.isUnnamed === true);
      clashes.set(names[0], [...(clashes.get(names[0]) ?? []), [part, names]]);
    }
    for (const [usual, members] of clashes) {
      const at = (step: number): string[] =>
        members.map(([, names]) => names[Math.min(step, names.length - 1)]);
      const isDistinct = (names: string[]): boolean => new Set(names).size === names.length;
      const steps = [...Array(Math.max(...members.map(([, names]) => names.length))).keys()];
      const names = steps.map(at).find(isDistinct) ?? members.map((_, i) => `${usual} ${i + 1}`);
      members.forEach(([part], i) => (part.name = names[i]));
    }
  }
}

function withoutName(text: string, name: string): string {
  const at = text.toLowerCase().indexOf(name.toLowerCase());
  const rest = at < 0 ? text : text.slice(0, at) + text.slice(at + name.length);
  return rest.replace(/^[\s._:/()-]+|[\s._:/()-]+$/g, '');
}

function systemCalled(text: string, systems: readonly Found[]): Found | undefined {
  const names = [text, fileNameOf(text), stemOf(text)];
  return (
    systems.find(({ name, path, label }) => name === text || (!label && path === text)) ??
    systems.find(({ name }) => names.includes(name)) ??
    systems.find(({ name }) => names.map(wordsOf).includes(wordsOf(name)))
  );
}

/** The system that a header or a file's name is, or else the longest one that it mentions. */
function systemIn(text: string, systems: readonly Found[]): Found | undefined {
  const spaced = (name: string): string => ` ${wordsOf(name)} `;
  const mentioned = systems.filter(({ name }) => spaced(text).includes(spaced(name)));
  return systemCalled(text, systems) ?? mentioned.sort((a, b) => b.name.length - a.name.length)[0];
}

function systemWithTexts({ scored }: Found, systems: readonly Found[]): Found | undefined {
  const [only, ...more] = systems.filter(
    ({ lines }) =>
      scored?.length === lines.length && lines.every((line, at) => isSameText(line, scored[at])),
  );
  return more.length === 0 ? only : undefined;
}

function attach(part: Found, scores: readonly Found[], systems: readonly Found[]): void {
  const stem = stemOf(part.path);
  const beside = systems.filter(({ path }) => path === part.path);
  const isOnly = scores.every(({ path, system }) => path !== part.path || system === part.system);
  const [lone, ...more] = beside.length > 0 ? beside : systems;
  const named =
    part.system === undefined
      ? (systemIn(part.name, systems) ?? systemIn(stem, systems))
      : systemCalled(part.system, systems);
  // Scores that name a system are never another's, unless that has no name of its own.
  const mayBeLone = part.system === undefined || lone?.isUnnamed || lone?.path === STANDARD_INPUT;
  const system =
    named ??
    systemWithTexts(part, systems) ??
    (isOnly && mayBeLone && more.length === 0 ? lone : undefined);
  if (named && part.system === undefined) {
    const rests = [part.name, stem].map((text) => withoutName(text, named.name));
    part.name = rests.find((rest) => rest !== '') ?? foldersOf(part.path).at(-1) ?? 'score';
  }
  if (part.name === stem) part.name = metricIn(stem) ?? stem;
  part.name = part.metric ?? part.name;
  part.system = system?.name;
  part.higherIsBetter = part.higherIsBetter ?? knownDirection(part.name);
}

/** Gives each column of outside scores its system and, for a well-known metric, its direction. */
export function attachScores(parts: readonly Found[], choices: Choices): Notice[] {
  const scores = hinted(parts, 'score');
  const before = scores.map((part) => ({ ...part }));
  for (const part of scores) attach(part, before, hinted(parts, 'system'));
  const orphans = scores.filter(
    ({ key, system }) => system === undefined && !choices.parts?.[key]?.role,
  );
  for (const part of orphans) {
    const own = parts.filter(({ path }) => path === part.path);
    if (hinted(own, 'system').length > 0 || own.some(({ system }) => system)) continue;
    const names = hinted(parts, 'system').map(({ name }) => name);
    const whose = before[scores.indexOf(part)].system;
    part.doubt = {
      message: whose
        ? `${part.path} holds the scores of "${whose}", which is not among the systems (${names.join(', ')}). Give that output, or these systems' scores.`
        : `${part.path} does not say whose scores it holds. Put the system's name (${names.join(', ')}) in the file's name, a header or a "system" column.`,
    };
  }
  for (const part of orphans) part.hint = 'ignore';
  // A shared task's metrics also score its references.
  const references = hinted(parts, 'reference');
  return orphans
    .filter((part) => !systemCalled(before[scores.indexOf(part)].system ?? '', references))
    .map(({ origin }) =>
      noticeOf('orphan-scores', `${origin} was left out: it names none of the systems.`),
    );
}
