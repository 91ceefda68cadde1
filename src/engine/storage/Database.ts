import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { hashText, same, type Schema, type Steps } from '../core/index.ts';
import { inSlices } from '../services/slices.ts';
import { createMemoryStorage, type StorageAdapter } from './adapter.ts';

export const STORAGE_FORMAT = 1;

export type StorageProblem = 'unavailable' | 'full' | 'failed' | 'unreadable';

const envelope = v.object({ format: v.literal(STORAGE_FORMAT), data: v.unknown() });

type Entry = [key: string, stored: unknown];

class Unreadable extends Error {}

/**
 * Versioned, validated documents on top of an adapter. No call rejects: what goes wrong appears in
 * `problems`, and what cannot be read is moved below `set-aside/`, never overwritten.
 */
export class Database {
  readonly problems: StoreApi<{ problem?: StorageProblem }> = createStore(() => ({}));
  /** The key of the document that `update` stored last. */
  readonly updates: StoreApi<{ key?: string }> = createStore(() => ({}));
  private readonly open: () => Promise<StorageAdapter>;
  private readonly prefix: string;
  private opened: Promise<StorageAdapter> | undefined;
  private lastFailure: StorageProblem | undefined;

  constructor(open: () => Promise<StorageAdapter>, name: string) {
    this.open = open;
    this.prefix = `${encodeURIComponent(name)}/`;
  }

  read<Value>(key: string, schema: Schema<Value>): Promise<Value | undefined> {
    return this.revive(key, schema, (value) => value);
  }

  /** Reads a document and makes something of it. One on which `make` fails counts as unreadable. */
  revive<Value, Made>(
    key: string,
    schema: Schema<Value>,
    make: (value: Value) => Made | Promise<Made>,
  ): Promise<Made | undefined> {
    return this.attempt(undefined, async (adapter) => {
      const stored = await adapter.get(this.prefix + key);
      try {
        const value = unwrap(stored, schema);
        return value === undefined ? undefined : await make(value);
      } catch {
        await this.setAside(key, stored);
        return undefined;
      }
    });
  }

  readAll<Value>(prefix: string, schema: Schema<Value>): Promise<Value[]> {
    return this.attempt([], async () => {
      const { values, unreadable } = await inSlices(unwrapAll(await this.entries(prefix), schema));
      await Promise.all(unreadable.map(([key, stored]) => this.setAside(key, stored)));
      return values;
    });
  }

  /** Changes a document in one transaction; `undefined` deletes it. Tells whether it was stored. */
  update<Value>(
    key: string,
    schema: Schema<Value>,
    change: (current: Value | undefined) => Value | undefined,
  ): Promise<boolean> {
    const rewrite = (stored: unknown): unknown => {
      const current = unwrap(stored, schema);
      const data = change(current);
      if (data === current) return stored;
      return data === undefined ? undefined : { format: STORAGE_FORMAT, data };
    };
    return this.attempt(false, async (adapter) => {
      try {
        await adapter.update(this.prefix + key, rewrite);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        await this.read(key, schema);
        await adapter.update(this.prefix + key, rewrite);
      }
      this.lastFailure = undefined;
      this.updates.setState({ key });
      return true;
    });
  }

  /** The documents as they are stored, unchecked. Rejects if the adapter does. */
  async entries(prefix: string = ''): Promise<Entry[]> {
    const entries = await (await this.adapter()).list(this.prefix + prefix);
    return entries.map(([key, stored]) => [key.slice(this.prefix.length), stored]);
  }

  /** Stores an entry as `entries` gave it. Rejects if the adapter does. */
  async replace(key: string, stored: unknown): Promise<void> {
    await (await this.adapter()).update(this.prefix + key, () => stored);
  }

  /** Keeps a copy of an entry. The same entry always gets the same key, so it is kept only once. */
  async keepAside(key: string, stored: unknown): Promise<void> {
    await this.replace(`set-aside/${key}/${hashText(JSON.stringify(stored))}`, stored);
  }

  private async setAside(key: string, stored: unknown): Promise<void> {
    await this.keepAside(key, stored);
    const adapter = await this.adapter();
    await adapter.update(this.prefix + key, (current) => (same(current, stored) ? undefined : current));
    this.problems.setState({ problem: 'unreadable' });
  }

  private adapter(): Promise<StorageAdapter> {
    this.opened ??= this.open().catch(() => {
      this.problems.setState({ problem: 'unavailable' });
      return createMemoryStorage();
    });
    return this.opened;
  }

  private async attempt<Value>(
    fallback: Value,
    work: (adapter: StorageAdapter) => Promise<Value>,
  ): Promise<Value> {
    try {
      return await work(await this.adapter());
    } catch (error) {
      const problem = (error as Error | undefined)?.name === 'QuotaExceededError' ? 'full' : 'failed';
      // Autosave tries again every few seconds; once dismissed, the same failure is not shown again.
      if (problem !== this.lastFailure) this.problems.setState({ problem });
      this.lastFailure = problem;
      return fallback;
    }
  }
}

function* unwrapAll<Value>(
  entries: Entry[],
  schema: Schema<Value>,
): Steps<{ values: Value[]; unreadable: Entry[] }> {
  const values: Value[] = [];
  const unreadable: Entry[] = [];
  for (const entry of entries) {
    try {
      const value = unwrap(entry[1], schema);
      if (value !== undefined) values.push(value);
    } catch {
      unreadable.push(entry);
    }
    yield;
  }
  return { values, unreadable };
}

function unwrap<Value>(stored: unknown, schema: Schema<Value>): Value | undefined {
  if (stored === undefined) return undefined;
  try {
    return v.parse(schema, v.parse(envelope, stored).data);
  } catch {
    throw new Unreadable();
  }
}
