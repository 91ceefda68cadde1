import { openDB, type IDBPDatabase } from 'idb';
import type { StorageAdapter } from './adapter.ts';

const STORE = 'entries';
const OPEN_TIMEOUT = 2000;
/** The browser unpacks all that one request returns in a single task. */
const READ_AT_ONCE = 200;

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  connection ??= openDB('cde-games', 1, {
    upgrade: (database) => database.createObjectStore(STORE),
    // A newer tab wants to upgrade the database, and this one must not stand in its way.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  }).catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

const adapter: StorageAdapter = {
  get: async (key) => (await connect()).get(STORE, key),
  async list(prefix) {
    const { store } = (await connect()).transaction(STORE);
    const last = `${prefix}\uffff`;
    const keys = (await store.getAllKeys(IDBKeyRange.bound(prefix, last))) as string[];
    const values: unknown[] = [];
    while (values.length < keys.length) {
      values.push(...(await store.getAll(IDBKeyRange.bound(keys[values.length], last), READ_AT_ONCE)));
    }
    return keys.map((key, index) => [key, values[index]]);
  },
  async update(key, change) {
    const transaction = (await connect()).transaction(STORE, 'readwrite');
    const { store } = transaction;
    const write = async (): Promise<void> => {
      const current: unknown = await store.get(key);
      const value = change(current);
      if (value !== current) await (value === undefined ? store.delete(key) : store.put(value, key));
    };
    await Promise.all([write(), transaction.done]);
  },
};

/** Rejects where the browser forbids IndexedDB, or where opening it hangs. */
export async function openIndexedDb(): Promise<StorageAdapter> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    await Promise.race([connect(), new Promise((_, reject) => (timer = setTimeout(reject, OPEN_TIMEOUT)))]);
    return adapter;
  } finally {
    clearTimeout(timer);
  }
}
