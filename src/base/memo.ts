/** The map's value for a key, made and kept if there is none. */
export function remember<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

/** As `remember`, but a failure is forgotten, so that the next call tries again. */
export function rememberSuccess<K, V>(
  map: Map<K, Promise<V>>,
  key: K,
  make: () => Promise<V>,
): Promise<V> {
  return remember(map, key, () =>
    make().catch((error: unknown) => {
      map.delete(key);
      throw error;
    }),
  );
}

/** Numbers distinct strings from 0, in the order in which they are first seen. */
export class Numbering {
  private readonly ids = new Map<string, number>();

  get size(): number {
    return this.ids.size;
  }

  idOf(key: string): number {
    let id = this.ids.get(key);
    if (id === undefined) this.ids.set(key, (id = this.ids.size));
    return id;
  }

  keys(): string[] {
    return [...this.ids.keys()];
  }
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) remember(groups, keyOf(item), () => []).push(item);
  return groups;
}
