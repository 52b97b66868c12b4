// A study's round, read and stored together with the text that it is about.
import { readSection, withSection, type Study } from '../storage/study.ts';
import { itemsOf } from './items.ts';
import type { OpenRound } from './record.ts';
import { ROUND, type RatingRound } from './round.ts';
import { withRecordsRedrawn } from './signing.ts';
import { withTextsKept } from './texts.ts';

const opened = new WeakMap<RatingRound, OpenRound>();

/** Throws if the round is damaged or from a newer version. */
export function openRound(study: Study): OpenRound | undefined {
  const [{ name, bed }, stored] = [study, readSection(study, ROUND)];
  if (!bed || !stored) return undefined;
  const [known, items] = [opened.get(stored), itemsOf(bed, stored.plan)];
  if (known?.items === items && known.name === name) return known;
  // These two finish the migration from version 1, which needs the text.
  const kept = withTextsKept(known?.round ?? stored, items);
  const open = { name, items, round: withRecordsRedrawn({ name, items, round: kept }) };
  opened.set(stored, open);
  return open;
}

export function withRound(study: Study, round: RatingRound): Study {
  const { bed } = study;
  return withSection(study, ROUND, bed ? withTextsKept(round, itemsOf(bed, round.plan)) : round);
}
