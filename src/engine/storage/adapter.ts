/** A key-value store for JSON. A host can supply its own, for example to keep scores on its server. */
export interface StorageAdapter {
  get(key: string): Promise<unknown>;
  /** Every entry whose key begins with the prefix. */
  list(prefix: string): Promise<[key: string, value: unknown][]>;
  /**
   * Replaces a value in one transaction, before any later call takes effect. `undefined` stands for no value.
   * If `change` throws, nothing is written and the promise rejects.
   */
  update(key: string, change: (current: unknown) => unknown): Promise<void>;
}

export function createMemoryStorage(): StorageAdapter {
  // Kept as text, so that nothing is shared with the caller and only JSON survives, as with any other store.
  const texts = new Map<string, string>();
  const read = (key: string): unknown => (texts.has(key) ? JSON.parse(texts.get(key)!) : undefined);
  return {
    get: async (key) => read(key),
    list: async (prefix) =>
      [...texts.keys()].filter((key) => key.startsWith(prefix)).map((key) => [key, read(key)]),
    async update(key, change) {
      const value = change(read(key));
      if (value === undefined) texts.delete(key);
      else texts.set(key, JSON.stringify(value));
    },
  };
}
