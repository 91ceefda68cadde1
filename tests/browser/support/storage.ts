import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { openScene } from './index.ts';

export type Entries = Record<string, unknown>;

/** What the browser holds below the default `storageKey`, once the writes that are under way have ended. */
export function storedEntries(page: Page, prefix: string = ''): Promise<Entries> {
  return page.evaluate(async (start) => {
    const done = <Value>(request: IDBRequest<Value>): Promise<Value> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('cde-games'));
    const store = database.transaction('entries').objectStore('entries');
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    const [keys, values] = await Promise.all([done(store.getAllKeys(range)), done(store.getAll(range))]);
    database.close();
    return Object.fromEntries(
      keys.map((key, index) => [(key as string).replace('default/', ''), values[index]]),
    );
  }, `default/${prefix}`);
}

/** Leaves the desktop and writes entries as an earlier visit, or another version, might have left them. */
export async function plantEntries(page: Page, entries: Entries): Promise<void> {
  await openScene(page, 'game', null, 'tally');
  await page.evaluate(async (planted) => {
    const opening = indexedDB.open('cde-games', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('entries');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('entries', 'readwrite');
    for (const [key, value] of Object.entries(planted))
      transaction.objectStore('entries').put(value, `default/${key}`);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, entries);
}

export const FORMAT_ONE = 'tests/fixtures/backup-format-1.json';

/** The entries of the backup that every version must open. */
export function formatOne(): Entries {
  return Object.fromEntries(JSON.parse(readFileSync(FORMAT_ONE, 'utf8')).entries);
}
