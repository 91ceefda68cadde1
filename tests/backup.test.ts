import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playGame, RecordError } from '../src/engine/index.ts';
import { Scoreboard } from '../src/engine/scores/Scoreboard.ts';
import { exportBackup } from '../src/engine/storage/backup.ts';
import type { Database } from '../src/engine/storage/Database.ts';
import { MAX_REPLAY_BYTES, Replay } from '../src/engine/turns/replays/replay.ts';
import { games } from '../src/index.ts';
import { Desk } from '../src/shell/Desk.ts';
import { formatOne, importedStorage } from './support/backup.ts';
import { allGames, autoplayFor } from './support/games.ts';

// The product exported this backup, and people keep such files. When a test here fails, teach the product to
// read the old data; never change the fixture.
const entries: [string, { data }][] = JSON.parse(formatOne).entries;
const below = (prefix: string) => entries.filter(([key]) => key.startsWith(prefix));
const dataOf = (key: string) => Object.fromEntries(entries)[key].data;
const gameOf = (key: string) => allGames.find(({ id }) => key.split('/').includes(id))!;
const GAMES = ['bricks', 'diver', 'jump', 'mines', 'paddle', 'sands', 'solitaire'];

async function expectNothingSetAside(database: Database) {
  expect(await database.entries('set-aside/')).toEqual(below('set-aside/'));
}

describe('a backup of format 1', () => {
  test('is exported again with every entry, also the one that was set aside', async () => {
    const { database } = await importedStorage();
    expect(below('set-aside/')).toHaveLength(1);
    expect(JSON.parse(await exportBackup(database)).entries).toEqual(entries);
  });

  test('brings back the windows and the style', async () => {
    const { database } = await importedStorage();
    const desk = new Desk(database, games, []);
    await desk.start({ firstVisit: [], always: [] });
    const { windows, ...layout } = dataOf('desktop/layout');
    expect(desk.state.layout).toMatchObject({
      ...layout,
      windows: windows.filter(({ app }) => app !== 'scores'),
    });
    expect(desk.state.style).toMatchObject(dataOf('desktop/style'));
    await expectNothingSetAside(database);
  });

  test.each(GAMES)('brings back the results and settings of %s', async (id) => {
    const { storage, database } = await importedStorage();
    const { session, shown } = await playGame(gameOf(id).Game, { storage });
    const results = below(`results/${id}/`).map(([, { data }]) => data);
    expect(results).not.toEqual([]);
    expect(await session.referee.scoreboard.results()).toMatchObject(results);
    expect(await session.referee.scoreboard.lastName()).toBe('Bo');
    expect(shown().preferences).toMatchObject(dataOf(`settings/games/${id}`));
    await expectNothingSetAside(database);
  });

  test('unlocks the levels that were earned', async () => {
    const { storage } = await importedStorage();
    const locked = async (id, ...presets) =>
      presets.map((await playGame(gameOf(id).Game, { storage })).session.referee.isLocked);
    expect(await locked('jump', 'level-4', 'level-5')).toEqual([false, true]);
    expect(await locked('sands', 'mission-2', 'mission-3')).toEqual([false, true]);
  });

  test.each(below('replays/').map(([key]) => key))('shows %s up to its win', async (key) => {
    const [, id, result] = key.split('/');
    const { Game } = gameOf(id);
    const { database } = await importedStorage();
    const replay = await Replay.of(Game.game.definition, await new Scoreboard(database, id).replay(result));
    const { state } = replay.snapshotAt(
      replay.record.actions.length,
      (await playGame(Game)).session.snapshot(),
    );
    const [, { data }] = below(`results/${id}/`).find(([name]) => name.endsWith(result))!;
    expect(Game.game.definition.rules.outcome(state)).toMatchObject({ won: true, score: data.score });
  });

  test.each([...GAMES.map((id) => [id, '1']), ['mines', '2']])(
    'lets %s in slot %s be played to its end',
    async (id, slot) => {
      const { Game, autoplay } = gameOf(id);
      const { storage, database } = await importedStorage();
      const game = await playGame(Game, { storage, slot });
      expect(game.shown().scene).toBe('paused');
      const { time } = game.session.snapshot();
      expect(time).toBeGreaterThan(0);

      autoplayFor(game, autoplay);
      await game.wait();
      expect(game.results).toHaveLength(1);
      expect(game.results[0].time).toBeGreaterThanOrEqual(time);
      const results = await game.session.referee.scoreboard.results();
      expect(results.map((result) => result.id)).toContain(dataOf(`saves/${id}/${slot}`).game.id);
      await expectNothingSetAside(database);
    },
  );
});

const junk = fc.oneof(
  fc.constantFrom(undefined, null, -1, 0, 0.5, 39_999, 1e300, '', 'constructor', '__proto__', [], {}),
  fc.jsonValue({ maxDepth: 1 }),
);
const damage = fc.tuple(fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 9, size: 'max' }), junk);

/** A copy in which the part that the path leads to is replaced. */
function damaged(value, [[step, ...path], replacement]) {
  const keys = Object.keys(typeof value === 'object' ? (value ?? {}) : {});
  if (step === undefined || keys.length === 0) return replacement;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], [path, replacement]) });
}

describe('after any damage', () => {
  test('to a save or the settings, the game opens and the entry is kept', async () => {
    const entry = fc.constantFrom(...below('saves/'), ...below('settings/games/'));
    await fc.assert(
      fc.asyncProperty(entry, damage, async ([key, stored], how) => {
        const file = JSON.stringify({
          ...JSON.parse(formatOne),
          entries: [[key, { ...stored, data: damaged(stored.data, how) }]],
        });
        const { storage, database } = await importedStorage(file);
        const game = await playGame(gameOf(key).Game, { storage, slot: key.endsWith('/2') ? '2' : '1' });
        expect((await database.entries()).map(([, value]) => value)).toEqual([
          JSON.parse(file).entries[0][1],
        ]);
        game.session.dispatch({ type: 'resume' });
        await game.wait(100);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('a replay file can be watched to its end, or is refused', async () => {
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...below('replays/')), damage, async ([key, { data }], how) => {
        const { Game } = gameOf(key);
        const { definition } = Game.game;
        const live = (await playGame(Game)).session.snapshot();
        const outcome = await Replay.fromFile(
          definition,
          new Blob([JSON.stringify(damaged(data, how))]),
        ).then(
          (replay) =>
            definition.presenter.present(replay.snapshotAt(replay.record.actions.length, live)) && 'shown',
          (error) => (error instanceof RecordError ? 'refused' : error),
        );
        expect(['shown', 'refused']).toContain(outcome);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('a replay file that is cut short or too large is refused', async () => {
  const read = (file) => Replay.fromFile(gameOf('mines').Game.game.definition, file);
  await expect(read(new Blob(['{"format":1,']))).rejects.toEqual(new RecordError('malformed'));
  await expect(read({ size: MAX_REPLAY_BYTES + 1 })).rejects.toEqual(new RecordError('too-large'));
});
