import { ACTIONS } from './actions.ts';
import { BODY } from './body.ts';
import { EVERYDAY } from './everyday.ts';
import { FUNCTION_WORDS } from './function-words.ts';
import { MEASURES } from './measures.ts';
import { THINGS } from './things.ts';

export const LISTS = [FUNCTION_WORDS, MEASURES, ACTIONS, BODY, THINGS, EVERYDAY];
