import type { Word } from './word.ts';

export type Role = 'agent' | 'patient' | 'theme';

/** The role that a verb's frame gives to the word at `index`. */
export function framedRole(verb: Word, index: number): Role | undefined {
  for (const { start, end, label } of verb.roles) {
    if (index < start || index >= end) continue;
    if (label === 'A0') return 'agent';
    if (label === 'A1') return 'patient';
    if (label === 'A2') return 'theme';
  }
  return undefined;
}

/** For a subject that is dropped or has no role in the frame: the first role that is free. */
export function subjectRole(verb: Word): Role {
  const isTaken = verb.roles.some(({ label }) => label === 'A0');
  return verb.isPassive || isTaken ? 'patient' : 'agent';
}

/** The role of a dependent: from the frame, or else from its relation. */
export function dependentRole(head: Word, { index, link }: Word): Role | undefined {
  const role = framedRole(head, index);
  if (role) return role;
  if (link === 'object') return 'patient';
  if (link === 'dative') return 'theme';
  return link === 'agent' ? link : undefined;
}
