// Which saved study this tab has open, so that a reload comes back to it. Only its id is noted.

const KEY = 'cotejo-open-study';

export function rememberOpen(id: string | undefined): void {
  try {
    if (id) sessionStorage.setItem(KEY, id);
    else sessionStorage.removeItem(KEY);
  } catch {
    // A browser that blocks this storage has no saved study either.
  }
}

export function rememberedOpen(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}
