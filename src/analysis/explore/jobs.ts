import { matchPhrases } from './phrases.ts';
import { diffWords } from './word-diff.ts';

/** What the explorer has workers do. Only the page downloads these. */
export const EXPLORE_JOBS = { diffWords, matchPhrases };
