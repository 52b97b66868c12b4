import { LIBRARY_WORDING } from '../base/library-wording.ts';
import { worded, type Notice, type Worded } from '../base/notices.ts';

export function published<Result extends { notices?: readonly Notice[] }>(
  result: Result,
): Worded<Result> {
  return worded(result, LIBRARY_WORDING);
}
