import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { openDB } from 'idb';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createMemoryStorage } from './adapter.ts';
import { BackupError, exportBackup, importBackup } from './backup.ts';
import { Database } from './Database.ts';
import { openIndexedDb } from './indexedDb.ts';

const number = v.number();
const inMemory = (storage = createMemoryStorage()) => new Database(async () => storage, 'test');
const problemOf = (database) => database.problems.getState().problem;

describe.each([
  ['memory', inMemory],
  ['IndexedDB', () => new Database(openIndexedDb, expect.getState().currentTestName)],
])('in %s', (_kind, create) => {
  test('a long log is read whole and in order, less its damaged entry', async () => {
    const database = create();
    const numbers = Array.from({ length: 450 }, (_, index) => 1000 + index);
    await Promise.all(numbers.map((each) => database.update(`a/${each}`, number, () => each)));
    await database.replace('a/1300x', 'damaged');
    await database.update('b/1', number, () => 7);
    expect(await database.readAll('a/', number)).toEqual(numbers);
    expect(await database.entries('set-aside/')).toHaveLength(1);
  });

  test('updates are atomic, and undefined deletes', async () => {
    const database = create();
    await Promise.all(
      Array.from({ length: 20 }, () => database.update('a/1', number, (count = 0) => count + 1)),
    );
    await database.update('b/1', number, () => 7);
    expect(await database.readAll('a/', number)).toEqual([20]);
    await database.update('a/1', number, () => undefined);
    expect(await database.read('a/1', number)).toBeUndefined();
  });

  test.each([
    ['damaged', { format: 1, data: 'seven' }],
    ['newer', { format: 2, data: 7 }],
  ])('a %s document is set aside and reported, not overwritten', async (_fault, stored) => {
    const database = create();
    await database.replace('count', stored);
    expect(await database.update('count', number, (count = 0) => count + 1)).toBe(true);
    expect(await database.read('count', number)).toBe(1);
    expect((await database.entries('set-aside/')).map(([, value]) => value)).toEqual([stored]);
    expect(problemOf(database)).toBe('unreadable');
  });
});

test('without storage it runs from memory and says so once', async () => {
  const database = new Database(() => Promise.reject(new Error('denied')), 'test');
  await database.update('count', number, () => 1);
  expect(problemOf(database)).toBe('unavailable');
  database.problems.setState({ problem: undefined });
  expect([await database.read('count', number), problemOf(database)]).toEqual([1, undefined]);
});

test('a full quota is a failure that keeps the previous value', async () => {
  const storage = createMemoryStorage();
  const database = inMemory(storage);
  await database.update('count', number, () => 1);
  storage.update = () => Promise.reject(new DOMException('full', 'QuotaExceededError'));
  expect(await database.update('count', number, () => 2)).toBe(false);
  expect([await database.read('count', number), problemOf(database)]).toEqual([1, 'full']);
});

test('two storage keys share nothing, even where one begins with the other', async () => {
  const storage = createMemoryStorage();
  await new Database(async () => storage, 'a/b').update('count', number, () => 1);
  expect(await new Database(async () => storage, 'a').entries()).toEqual([]);
});

test('a backup restores everything, twice changes nothing, and a replaced save is kept', async () => {
  const [source, target] = [inMemory(), inMemory()];
  await source.update('results/1', number, () => 1);
  await source.update('saves/1', number, () => 2);
  await target.update('results/2', number, () => 3);
  await target.update('saves/1', number, () => 4);
  const file = new Blob(['\uFEFF', await exportBackup(source)]);

  expect([await importBackup(target, file), await importBackup(target, file)]).toEqual([2, 0]);
  expect(new Set(await target.readAll('results/', number))).toEqual(new Set([1, 3]));
  expect([await target.readAll('saves/', number), await target.readAll('set-aside/', number)]).toEqual([
    [2],
    [4],
  ]);
});

test("an import keeps the settings that it replaces, which may hold the player's palettes", async () => {
  const [source, target] = [inMemory(), inMemory()];
  await source.update('desktop/style', number, () => 1);
  await target.update('desktop/style', number, () => 2);
  await importBackup(target, new Blob([await exportBackup(source)]));
  expect(await target.readAll('set-aside/desktop/style/', number)).toEqual([2]);
});

test('a file that is no backup is refused and changes nothing', async () => {
  const database = inMemory();
  const faultOf = (file) =>
    importBackup(database, file).catch((error) => error instanceof BackupError && error.code);
  expect(await faultOf(new Blob(['{"application":"cde-games","format":2}']))).toBe('newer');
  expect(await faultOf({ size: 100_000_001 })).toBe('too-large');
  const nearly = fc
    .jsonValue()
    .map((entry) => JSON.stringify({ application: 'cde-games', format: 1, entries: [['a', 1], [entry]] }));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string(), fc.json(), nearly), async (text) => {
      expect(await faultOf(new Blob([text]))).toBe('malformed');
    }),
  );
  expect(await database.entries()).toEqual([]);
});

test('an open connection gives way to a newer tab that upgrades the database', async () => {
  const database = new Database(openIndexedDb, 'old tab');
  await database.update('count', number, () => 1);
  const upgraded = await openDB('cde-games', 2);
  expect(await upgraded.get('entries', 'old%20tab/count')).toEqual({ format: 1, data: 1 });
  expect([await database.update('count', number, () => 2), problemOf(database)]).toEqual([false, 'failed']);
});
