import { describe, expect, test } from 'vitest';
import { definition, Tally } from '../../../tests/support/tally/index.tsx';
import { createMemoryStorage, defineGame, playGame } from '../index.ts';
import { highScores } from '../scores/results.ts';
import { statisticsOf } from '../scores/statistics.ts';

const sumOf = (game) => game.shown().model.sum;
const resultsOf = (game) => game.session.referee.scoreboard.results();

async function win(game, time) {
  game.session.dispatch({ type: 'closeDialog' }, { type: 'newGame' });
  game.session.send(2);
  await game.wait(time);
  game.session.send(3);
  await game.wait(1000);
}

describe('the clock', () => {
  test('starts with the first move, and stands while paused, under a dialog, hidden or finished', async () => {
    const { session, wait, shown, results } = await playGame(Tally);
    await wait(5000);
    session.send(1);
    await wait(1500);
    expect(shown().seconds).toBe(1);

    session.dispatch({ type: 'dialog', name: 'about' });
    await wait(60_000);
    session.dispatch({ type: 'closeDialog' }, { type: 'pause' });
    session.send(1);
    await wait(60_000);
    session.dispatch({ type: 'resume' });
    await wait(250);
    session.send(4);
    await wait(60_000);
    expect(results).toMatchObject([{ won: true, time: 1750, assisted: false }]);
    expect(session.snapshot().time).toBe(1750);
  });

  test('a hidden tab pauses a game that is under way, and no other', async () => {
    const { session, shown } = await playGame(Tally);
    session.setSurroundings({ hidden: true });
    expect(shown().scene).toBe('playing');
    session.send(1);
    session.setSurroundings({ hidden: true });
    session.setSurroundings({});
    expect(shown().scene).toBe('paused');
  });
});

describe('high scores', () => {
  test('the name is asked only for a result among the best ten, and the last one is offered', async () => {
    const game = await playGame(Tally);
    await win(game, 100);
    await game.session.referee.scoreboard.sign(game.shown().dialog.data, 'Ada');
    for (let count = 1; count < 10; count++) await win(game, 100 + count);
    expect(game.shown().dialog).toMatchObject({ name: 'name', data: { name: 'Ada' } });
    await win(game, 500);
    expect(game.shown().dialog).toBeUndefined();
    await win(game, 50);
    const times = highScores(await resultsOf(game), 'fastest').map(({ time }) => time);
    expect(times).toEqual([50, 100, 101, 102, 103, 104, 105, 106, 107, 108]);
  });

  test('lower or higher wins, and time breaks a tie', () => {
    const results = [
      [5, 9],
      [7, 9],
      [5, 1],
    ].map(([score, time], id) => ({ id, score, time, won: true, ranked: true }));
    expect(highScores(results, 'highest').map(({ id }) => id)).toEqual([1, 2, 0]);
    expect(highScores(results, 'lowest').map(({ id }) => id)).toEqual([2, 0, 1]);
  });

  test.each([
    ['undo', [{ type: 'act', action: 1 }, { type: 'undo' }]],
    ['a hint', [{ type: 'assist' }]],
    ['a restart', [{ type: 'act', action: 1 }, { type: 'restart' }]],
    ['own options', [{ type: 'newGame', options: { target: 5 } }]],
    [
      'a board seen before',
      [
        { type: 'act', action: 1 },
        { type: 'newGame', seed: 8 },
      ],
    ],
  ])('a win after %s is not ranked', async (_help, effects) => {
    const game = await playGame(Tally, { seed: 8 });
    game.session.send(effects);
    await game.wait();
    game.session.send(5);
    await game.wait(1000);
    expect((await resultsOf(game)).filter(({ won }) => won)).toMatchObject([{ ranked: false }]);
    expect(game.shown().dialog).toBeUndefined();
  });

  test.each([false, true])(
    'a seed from another table counts as seen if seeds are shared: %s',
    async (sharesSeeds) => {
      const game = await playGame(
        defineGame({ ...definition, scores: { ...definition.scores, sharesSeeds } }),
      );
      game.session.send([
        { type: 'newGame', preset: 'hundred', seed: 8 },
        { type: 'act', action: 1 },
      ]);
      game.session.send([
        { type: 'newGame', preset: 'five', seed: 8 },
        { type: 'act', action: 5 },
      ]);
      await game.wait();
      expect((await resultsOf(game)).find(({ won }) => won).ranked).toBe(!sharesSeeds);
    },
  );

  test('a board seen before counts as assisted from its start', async () => {
    const first = await playGame(Tally, { seed: 8 });
    first.session.send(5);
    await first.wait();
    const again = await playGame(Tally, { seed: 8, storage: first.storage });
    await again.wait();
    expect(again.session.snapshot().assisted).toBe(true);
    again.session.send(5);
    await again.wait();
    expect([first.results[0].assisted, again.results[0].assisted]).toEqual([false, true]);
  });

  test('giving up ends a streak, and undoing a loss does not take it back', async () => {
    const game = await playGame(Tally);
    await win(game, 10);
    await win(game, 20);
    game.session.send([{ type: 'newGame' }, { type: 'act', action: 1 }, { type: 'newGame' }]);
    game.session.send([{ type: 'act', action: 9 }, { type: 'undo' }, { type: 'act', action: 5 }]);
    await game.wait();
    expect(statisticsOf(await resultsOf(game))).toMatchObject({
      played: 4,
      currentStreak: 0,
      longestStreak: 2,
      meanTime: 15,
    });
  });

  test('a win is stored even if the tab closes before the earlier results have been read', async () => {
    const storage = createMemoryStorage();
    const game = await playGame(Tally, { storage: { ...storage, list: () => new Promise(() => {}) } });
    await win(game, 10);
    expect(await resultsOf(await playGame(Tally, { storage }))).toMatchObject([{ time: 10, ranked: true }]);
  });

  test('a win counts although another tab has left the same save for a new game', async () => {
    const playing = await playGame(Tally);
    playing.session.send(2);
    await playing.wait();
    const other = await playGame(Tally, { storage: playing.storage });
    other.session.dispatch({ type: 'newGame' });
    await other.wait();
    playing.session.send(3);
    await playing.wait(1000);
    expect(await resultsOf(playing)).toMatchObject([{ won: true, ranked: true }]);
    expect(playing.shown().dialog.name).toBe('name');
  });

  test('scores from two tabs both survive', async () => {
    const storage = createMemoryStorage();
    const tabs = [await playGame(Tally, { storage }), await playGame(Tally, { storage })];
    await Promise.all(tabs.map((tab, index) => win(tab, 10 + index)));
    expect(highScores(await resultsOf(tabs[0]), 'fastest').map(({ time }) => time)).toEqual([10, 11]);
  });
});

describe('saves', () => {
  test('a reload brings back the position, paused, with its undo and redo', async () => {
    const before = await playGame(Tally);
    before.session.dispatch({ type: 'newGame', preset: 'hundred' });
    for (let move = 0; move < 70; move++) before.session.send(1);
    before.session.dispatch({ type: 'undo', steps: 40 });
    await before.wait();

    const after = await playGame(Tally, { storage: before.storage });
    expect([after.shown().scene, sumOf(after), after.session.snapshot().assisted]).toEqual([
      'paused',
      30,
      true,
    ]);
    after.session.dispatch({ type: 'resume' }, { type: 'redo' }, { type: 'redo' }, { type: 'redo' });
    expect([sumOf(after), after.session.snapshot().past(33).sum]).toEqual([33, 0]);
  });

  test('a finished game leaves no save, and the chosen preset and settings stay', async () => {
    const before = await playGame(Tally);
    before.session.dispatch(
      { type: 'newGame', preset: 'hundred' },
      { type: 'settings', change: { double: true } },
    );
    before.session.send(1);
    await before.wait();
    before.session.send(199);
    await before.wait();
    const after = await playGame(Tally, { storage: before.storage });
    expect(after.shown()).toMatchObject({ scene: 'playing', model: { sum: 0, target: 200 } });
  });

  test('a stale tab does not replace a newer save, and says so', async () => {
    const storage = createMemoryStorage();
    const [fresh, stale] = [await playGame(Tally, { storage }), await playGame(Tally, { storage })];
    fresh.session.send(3);
    await fresh.wait();
    stale.session.send(1);
    await stale.wait();
    expect([fresh.shown().stale, stale.shown().stale]).toEqual([undefined, true]);
    expect(sumOf(await playGame(Tally, { storage }))).toBe(3);
  });

  test('a stale tab says so again for each new game', async () => {
    const storage = createMemoryStorage();
    const [fresh, stale] = [await playGame(Tally, { storage }), await playGame(Tally, { storage })];
    fresh.session.send(3);
    await fresh.wait();
    const warnings = [];
    for (const effects of [[], [], [{ type: 'newGame' }]]) {
      stale.session.send([...effects, { type: 'act', action: 1 }]);
      await stale.wait();
      warnings.push(stale.shown().stale);
      stale.session.store.setState({ stale: false });
    }
    expect(warnings).toEqual([true, false, true]);
  });

  test("the host's seed counts on from a restored game, and fractions are seeds of their own", async () => {
    const before = await playGame(Tally, { seed: 10 });
    before.session.send([{ type: 'newGame' }, { type: 'act', action: 1 }]);
    await before.wait();
    const after = await playGame(Tally, { seed: 10, storage: before.storage });
    after.session.dispatch({ type: 'newGame' });
    const seedOf = (game) => game.session.snapshot().seed;
    expect(seedOf(after)).toBe(12);
    expect(seedOf(await playGame(Tally, { seed: 0.5 }))).not.toBe(
      seedOf(await playGame(Tally, { seed: 0.7 })),
    );
  });

  test('a board that was asked for outlasts a reload and a new setting before its first move', async () => {
    const before = await playGame(Tally);
    before.session.dispatch({ type: 'newGame', seed: 77 }, { type: 'settings', change: { double: true } });
    await before.wait();
    const after = await playGame(Tally, { storage: before.storage });
    expect(after.session.snapshot()).toMatchObject({ seed: 77, scene: 'playing', options: { target: 5 } });
    after.session.dispatch({ type: 'newGame' });
    await after.wait();
    expect(await after.storage.list('default/saves/')).toEqual([]);
  });

  test('each slot has its own save', async () => {
    const first = await playGame(Tally, { slot: '1' });
    first.session.send(3);
    await first.wait();
    expect(sumOf(await playGame(Tally, { storage: first.storage, slot: '2' }))).toBe(0);
  });

  test('a save from other rules is set aside', async () => {
    const before = await playGame(Tally);
    before.session.send(3);
    await before.wait();
    const Newer = defineGame({ ...definition, rules: { ...definition.rules, version: 2 } });
    const after = await playGame(Newer, { storage: before.storage });
    expect(sumOf(after)).toBe(0);
    expect(await before.storage.list('default/set-aside/saves/')).toHaveLength(1);
  });
});

describe('effects', () => {
  test('a delayed input waits out a pause, and a new game drops it', async () => {
    const game = await playGame(Tally);
    game.session.send([{ type: 'after', delay: 100, input: 1 }, { type: 'pause' }]);
    await game.wait(500);
    expect(sumOf(game)).toBe(0);
    game.session.dispatch({ type: 'resume' });
    expect(sumOf(game)).toBe(1);
    game.session.send([{ type: 'after', delay: 100, input: 1 }, { type: 'newGame' }]);
    await game.wait(500);
    expect(sumOf(game)).toBe(0);
  });

  test('a task delivers its result, unless the position changes first', async () => {
    const game = await playGame(Tally);
    function* think() {
      yield;
      return 2;
    }
    game.session.send([{ type: 'task', start: async () => think() }]);
    await game.wait();
    game.session.send([
      { type: 'task', start: think },
      { type: 'act', action: 1 },
    ]);
    await game.wait();
    expect(sumOf(game)).toBe(3);
  });

  test('a muted game is silent', async () => {
    const { session, sounds } = await playGame(Tally);
    session.send(1);
    session.dispatch({ type: 'prefer', change: { muted: true } });
    session.send(1);
    expect(sounds).toHaveLength(1);
  });

  test('an error stops the game and keeps its last good save', async () => {
    const game = await playGame(Tally);
    game.session.send(2);
    await game.wait();
    game.session.send([{ type: 'task', start: () => Promise.reject(new Error('broken')) }]);
    await expect(game.wait()).rejects.toThrow('broken');
    expect(game.clock.pending).toEqual({ timers: 0, frames: 0 });
    expect(sumOf(await playGame(Tally, { storage: game.storage }))).toBe(2);
  });
});
