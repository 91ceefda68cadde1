import { useState } from 'react';
import { createMemoryStorage, type StorageAdapter } from './adapter.ts';
import { Database } from './Database.ts';
import { openIndexedDb } from './indexedDb.ts';

export interface StorageProps {
  /** Where scores, saves and settings go: IndexedDB (the default), nowhere, or your own adapter. */
  storage?: 'browser' | 'memory' | StorageAdapter;
  /** Components with different keys share nothing. */
  storageKey?: string;
}

function createDatabase({ storage = 'browser', storageKey = 'default' }: StorageProps): Database {
  if (storage === 'browser') return new Database(openIndexedDb, storageKey);
  const adapter = storage === 'memory' ? createMemoryStorage() : storage;
  return new Database(async () => adapter, storageKey);
}

/** An adapter written inline is a new object on every render, so only its kind and the key count as a change. */
export function useDatabase(props: StorageProps): Database {
  const identity = `${typeof props.storage === 'object' ? 'own' : props.storage}/${props.storageKey}`;
  const [current, setCurrent] = useState(() => ({ identity, database: createDatabase(props) }));
  if (current.identity !== identity) setCurrent({ identity, database: createDatabase(props) });
  return current.database;
}
