/**
 * The engine's own copy of a string, as a literal is. Two such are compared by address, while a
 * slice of a longer text is compared letter by letter.
 */
export function interned(text: string): string {
  return Object.keys({ __proto__: null, [text]: 0 })[0];
}
