import { interned } from '../../base/interned.ts';

/** Words recur, so each is worked out once. This bounds what is kept. */
const MAX_REMEMBERED = 100_000;

export function remembered<T>(make: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size > MAX_REMEMBERED) known.clear();
      known.set(interned(word), (value = make(word)));
    }
    return value;
  };
}
