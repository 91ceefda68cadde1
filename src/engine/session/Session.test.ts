import { describe, expect, test } from 'vitest';
import { definition, Tally } from '../../../tests/support/tally/index.tsx';
import { createMemoryStorage, defineGame, playGame } from '../index.ts';
import { exportBackup, importBackup } from '../storage/backup.ts';
import { Database } from '../storage/Database.ts';
import { TestClock } from '../testing/TestClock.ts';

const sumOf = (game) => game.shown().model.sum;
const resultsOf = (game) => game.session.referee.scoreboard.results();
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** Two tabs that show the same game: the first has played it, and the second has loaded its save. */
async function twoTabs() {
  const first = await playGame(Tally);
  first.session.send(2);
  await first.wait();
  return [first, await playGame(Tally, { storage: first.storage })];
}

describe('one save in two tabs', () => {
  test('a tab that only looked at it leaves it to the tab that plays', async () => {
    const [player, visitor] = await twoTabs();
    visitor.session.setSurroundings({ hidden: true });
    await visitor.wait();
    player.session.send(1);
    await player.wait();
    expect(player.shown().stale).toBeUndefined();
    expect(sumOf(await playGame(Tally, { storage: player.storage }))).toBe(3);
  });

  test.each([
    ['giving it up', [{ type: 'newGame' }]],
    ['losing it', [{ type: 'resume' }, { type: 'act', action: 9 }]],
    ['winning it again', [{ type: 'resume' }, { type: 'act', action: 3 }]],
  ])('%s in one does not touch the high score from the other', async (_deed, effects) => {
    const [winner, other] = await twoTabs();
    winner.session.send(3);
    await winner.wait();
    other.session.send(effects);
    await other.wait();
    expect(await resultsOf(other)).toMatchObject([{ won: true, ranked: true }]);
  });
});

describe('a store that fails', () => {
  test('a save that it refused is tried again on leaving', async () => {
    const memory = createMemoryStorage();
    let online = false;
    const update = (key, change) => (online ? memory.update(key, change) : Promise.reject(new Error()));
    const game = await playGame(Tally, { storage: { ...memory, update } });
    game.session.send([{ type: 'act', action: 2 }, { type: 'pause' }]);
    await game.wait();
    online = true;
    game.session.close();
    await settle();
    expect(sumOf(await playGame(Tally, { storage: memory }))).toBe(2);
  });

  test('an import that fills it does not cost the save that was there', async () => {
    const [here, elsewhere] = [await playGame(Tally), await playGame(Tally)];
    here.session.send(1);
    elsewhere.session.send(2);
    await Promise.all([here.wait(), elsewhere.wait()]);
    const file = new Blob([await exportBackup(elsewhere.session.services.database)]);
    const update = async (key, change) => {
      if ((await here.storage.get(key)) === undefined) throw new Error('full');
      await here.storage.update(key, change);
    };
    const full = new Database(async () => ({ ...here.storage, update }), 'default');
    await expect(importBackup(full, file)).rejects.toThrow('full');
    expect(sumOf(await playGame(Tally, { storage: here.storage }))).toBe(1);
  });
});

test('an older backup does not take back a result or its name', async () => {
  const game = await playGame(Tally);
  const { database } = game.session.services;
  game.session.send(5);
  await game.wait();
  const file = new Blob([await exportBackup(database)]);
  await game.session.referee.scoreboard.sign((await resultsOf(game))[0], 'Ada');
  await importBackup(database, file);
  expect(await resultsOf(game)).toMatchObject([{ name: 'Ada' }]);
});

test('a board that was first played unranked is not ranked the second time', async () => {
  const game = await playGame(Tally);
  game.session.send([
    { type: 'newGame', options: { target: 5 }, seed: 8 },
    { type: 'act', action: 9 },
  ]);
  await game.wait();
  game.session.send([
    { type: 'newGame', seed: 8 },
    { type: 'act', action: 5 },
  ]);
  await game.wait();
  expect((await resultsOf(game)).filter(({ won }) => won)).toMatchObject([{ ranked: false }]);
});

describe('before the settings have been read', () => {
  async function reopenAnd(...effects) {
    const before = await playGame(Tally);
    before.session.dispatch({ type: 'settings', change: { double: true } });
    await before.wait();
    const session = Tally.game.createSession({ ...before.session.services, clock: new TestClock() }, {});
    const opened = session.open();
    session.dispatch(...effects);
    await opened;
    return session.snapshot();
  }

  test('a new game still gets them', async () => {
    const { options, seed } = await reopenAnd({ type: 'newGame', preset: 'hundred', seed: 7 });
    expect([options, seed]).toEqual([{ target: 200 }, 7]);
  });

  test('changing one keeps the others', async () => {
    const { settings } = await reopenAnd({ type: 'settings', change: { other: 1 } });
    expect(settings).toEqual({ double: true, other: 1 });
  });
});

test('stored options that the rules no longer start do not lock the player out', async () => {
  const before = await playGame(Tally);
  before.session.dispatch(
    { type: 'newGame', options: { target: 13 }, keep: true },
    { type: 'prefer', change: { muted: true } },
  );
  await before.wait();
  const start = (options) => (options.target === 13 ? JSON.parse('{') : definition.rules.start(options));
  const Stricter = defineGame({ ...definition, rules: { ...definition.rules, start } });
  const { shown } = await playGame(Stricter, { storage: before.storage });
  expect(shown()).toMatchObject({ model: { target: 5 }, preferences: { muted: true } });
});

test('of the inputs that waited out a pause, none reaches a game begun by an earlier one', async () => {
  const game = await playGame(Tally);
  game.session.send([
    { type: 'after', delay: 10, input: [{ type: 'newGame' }] },
    { type: 'after', delay: 20, input: 1 },
    { type: 'pause' },
  ]);
  await game.wait(100);
  game.session.dispatch({ type: 'resume' });
  expect(sumOf(game)).toBe(0);
});

test('after an error in a delayed input nothing runs on, and nothing more is saved', async () => {
  const handle = (input) => (input === 'fail' ? JSON.parse('{') : definition.presenter.handle(input));
  const Fragile = defineGame({ ...definition, presenter: { ...definition.presenter, handle } });
  const { session, clock, storage, wait } = await playGame(Fragile);
  session.send([{ type: 'act', action: 1 }, { type: 'after', delay: 10, input: 'fail' }, { type: 'pause' }]);
  await wait(100);
  const saves = await storage.list('default/saves/');
  session.dispatch({ type: 'resume' });
  await expect(wait(5000)).rejects.toThrow(SyntaxError);
  expect(clock.pending).toEqual({ timers: 0, frames: 0 });
  expect(await storage.list('default/saves/')).toEqual(saves);
});
