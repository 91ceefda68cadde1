import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { defineRealtimeGame, defineTexts, playGame, readLevel } from '../index.ts';
import { pollGamepads } from './gamepad.ts';

/** A walker on a line: reaching 30 finishes a level, and 60 the game. */
const Walk = defineRealtimeGame({
  rules: {
    id: 'walk',
    version: 1,
    presets: { first: {}, second: {} },
    schemas: { options: v.any(), action: v.any() },
    start: () => ({ x: 0, speed: 0, ticks: 0, hops: 0 }),
    apply: (state, action) =>
      Object.assign(state, action === 'hop' ? { hops: state.hops + 1 } : { speed: action }),
    outcome: ({ x }) => (x >= 60 ? { won: true, score: x } : undefined),
    realtime: {
      hz: 50,
      tick(state, emit) {
        state.ticks++;
        state.x += state.speed;
        if (state.x === 30 && state.speed) emit('level');
      },
    },
  },
  presenter: {
    handle: (input) => ({
      effects:
        input.type === 'held'
          ? [{ type: 'act', action: +input.held.has('right') - +input.held.has('left') }]
          : [{ type: 'act', action: 'hop' }].filter(() => input.control === 'hop'),
    }),
    react: () => ({
      effects: [
        { type: 'levelDone' },
        { type: 'milestone', table: 'half', time: 1, outcome: { won: true, score: 0 } },
      ],
    }),
    present: ({ state }) => ({ status: [{ label: 'status.score', value: state.hops }] }),
  },
  controls: {
    left: { style: ({ style }) => style, key: 'KeyA' },
    right: { style: ({ style }) => style, key: 'KeyD', fixedKeys: ['ArrowRight'], button: 'right' },
    hop: { style: 'step', key: 'Space', button: 'a' },
  },
  settings: v.object({ style: v.optional(v.string(), 'held') }),
  demo: { createPlayer: () => () => [1] },
  locks: { second: 'half' },
  parseLevel: (text) => readLevel(text, { symbols: '.', maxColumns: 9, maxRows: 1 }),
  texts: defineTexts('walk', { en: {} }),
  size: { width: 1, height: 1 },
  scores: { ranking: 'highest' },
});

const stateOf = (game) => game.session.snapshot().state;

async function started(options) {
  const game = await playGame(Walk, options);
  game.input.keyDown('Enter');
  return game;
}

function watch({ session }) {
  const moments = [];
  session.attach({ draw: ({ state, alpha }) => moments.push({ x: state.x, alpha }), show() {}, reset() {} });
  return moments;
}

describe('the loop', () => {
  test.each([30, 60, 144, 240])('gives the same state at %i frames a second', async (frameRate) => {
    const game = await started();
    game.clock.frameRate = frameRate;
    game.clock.advance(500);
    game.input.keyDown('KeyD');
    game.clock.advance(500);
    expect(stateOf(game)).toEqual({ x: 25, speed: 1, ticks: 50, hops: 0 });
  });

  test('draws between ticks, and catches up no more than a tenth of a second', async () => {
    const game = await started();
    const moments = watch(game);
    game.clock.frameRate = 200;
    game.clock.advance(15);
    expect(moments.slice(-3).map(({ alpha }) => alpha)).toEqual([0.25, 0.5, 0.75]);
    game.clock.frameRate = 0.1;
    game.clock.advance(10_005);
    expect(stateOf(game).ticks).toBe(6);
  });

  test.each([
    ['Escape', ({ input }) => input.keyDown('Escape')],
    ['lost focus', ({ session }) => session.focusLost()],
    ['a hidden tab', ({ session }) => session.setSurroundings({ hidden: true })],
    ['scrolling away', ({ session }) => session.setOnScreen(false)],
    ['a dialog', ({ session }) => session.dispatch({ type: 'dialog', name: 'about' })],
    ['an open menu', ({ session }) => session.setMenuOpen(true)],
    ['the paused prop', ({ session }) => session.setSurroundings({ paused: true })],
  ])('stops for %s and requests no frames', async (_cause, pause) => {
    const game = await started();
    game.clock.advance(100);
    pause(game);
    game.clock.advance(5000);
    expect([game.shown().scene, game.session.snapshot().time, game.clock.pending.frames]).toEqual([
      'paused',
      100,
      0,
    ]);
  });

  test('takes up its pace gently after a pause', async () => {
    const game = await started();
    const ticksIn = (time) => {
      const before = stateOf(game).ticks;
      game.clock.advance(time);
      return stateOf(game).ticks - before;
    };
    expect(ticksIn(300)).toBe(15);
    game.input.keyDown('Escape');
    game.input.keyDown('Enter');
    expect([ticksIn(300), ticksIn(300), ticksIn(300)]).toEqual([6, 13, 15]);
  });

  test('publishes nothing on a frame in which no number changes', async () => {
    const game = await started();
    let changes = 0;
    game.session.store.subscribe(() => changes++);
    game.clock.advance(1000);
    game.input.keyDown('Space');
    game.clock.advance(1000);
    expect(changes).toBe(1);
  });
});

describe('scenes', () => {
  test('the demo plays behind the title and leaves the real game alone', async () => {
    const game = await playGame(Walk);
    const moments = watch(game);
    game.clock.advance(200);
    expect([game.shown().scene, moments.at(-1).x, stateOf(game).x]).toEqual(['title', 10, 0]);
    game.session.setCalm(true);
    expect(game.clock.pending.frames).toBe(0);
  });

  test('Space starts in one scene and acts in another, through to the high score', async () => {
    const game = await playGame(Walk);
    const isLocked = () => game.session.referee.isLocked('second');
    game.input.keyDown('Space');
    expect([game.shown().scene, stateOf(game).hops, isLocked()]).toEqual(['playing', 0, true]);
    game.input.keyDown('KeyD');
    await game.wait(3000);
    expect([game.shown().scene, stateOf(game).x, game.clock.pending.frames, isLocked()]).toEqual([
      'levelDone',
      30,
      0,
      false,
    ]);
    game.input.keyDown('Space');
    await game.wait(700);
    game.input.keyDown('Space');
    await game.wait(2000);
    expect(game.shown()).toMatchObject({
      scene: 'over',
      dialog: { name: 'name', data: { score: 60, time: 1200 } },
    });
  });

  test("the menu offers as many of the host's levels as there are, and locks none", async () => {
    const offered = async (levels) =>
      (await playGame(Walk, { levels }))
        .shown()
        .menus[0].entries.filter((entry) => entry.radio)
        .map(({ label, disabled }) => (disabled ? `(${label})` : label));
    expect(await offered(undefined)).toEqual(['preset.first', '(preset.second)']);
    expect(await offered(['.', '.'])).toEqual(['preset.first', 'preset.second']);
    expect(await offered(['.'])).toEqual([]);
  });

  test("choosing one of the host's levels opens no built-in one", async () => {
    const own = await playGame(Walk, { levels: ['.', '.'] });
    own.session.dispatch({ type: 'newGame', preset: 'second' });
    await own.wait();
    expect((await playGame(Walk, { storage: own.storage })).session.snapshot().preset).toBe('first');
  });

  test('going on before the name was asked for brings up that question, and no new game', async () => {
    const game = await started();
    game.session.dispatch({ type: 'act', action: 60 });
    await game.wait(100);
    await game.wait(700);
    expect(game.shown()).toMatchObject({ scene: 'over', dialog: undefined });
    game.input.keyDown('Space');
    expect(game.shown()).toMatchObject({ scene: 'over', dialog: { name: 'name' } });
    game.session.dispatch({ type: 'closeDialog' });
    await game.wait(2000);
    expect(game.shown().dialog).toBeUndefined();
  });
});

describe('controls', () => {
  test('a held control lasts until its last key is up, and lost focus clears it', async () => {
    const game = await started();
    game.input.keyDown('KeyD');
    game.input.keyDown('ArrowRight');
    game.input.keyUp('KeyD');
    expect(stateOf(game).speed).toBe(1);
    game.session.focusLost();
    game.input.keyDown('Escape');
    expect([game.shown().scene, stateOf(game).speed]).toEqual(['playing', 0]);
  });

  test('a step ignores key repeat, and a velocity stays until another is set', async () => {
    const game = await started();
    game.session.dispatch({ type: 'settings', change: { style: 'velocity' } });
    game.input.keyDown('Space');
    game.input.keyDown('Space', { repeat: true });
    game.input.keyDown('KeyD');
    game.input.keyUp('KeyD');
    expect(stateOf(game)).toMatchObject({ hops: 1, speed: 1 });
    game.input.keyDown('KeyA');
    expect(stateOf(game).speed).toBe(-1);
  });

  test('a rebound key replaces the old one, and the arrow stays', async () => {
    const game = await started();
    game.session.dispatch({ type: 'prefer', change: { keys: { right: 'KeyL' } } });
    expect(['KeyD', 'KeyL', 'ArrowRight'].map((code) => game.input.keyDown(code))).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('a gamepad starts, steers, pauses and resumes', async () => {
    const game = await playGame(Walk);
    const pad = { axes: [0, 0], buttons: [] };
    const stop = pollGamepads(() => [null, pad], game.clock, game.input);
    const tap = (index) => {
      for (const pressed of [true, false]) {
        pad.buttons[index] = { pressed };
        game.clock.advance(20);
      }
      return game.shown().scene;
    };
    pad.axes[0] = 0.9;
    expect([tap(0), stateOf(game).speed, tap(9), tap(9)]).toEqual(['playing', 1, 'paused', 'playing']);
    stop();
  });
});

describe('level files', () => {
  test('a bad file leaves the running game untouched', async () => {
    const game = await started();
    game.clock.advance(200);
    await game.session.openFile(new File(['.x'], 'bad.txt'));
    expect(game.shown().dialog.data).toMatchObject({ name: 'bad.txt', problems: [{ line: 1, column: 2 }] });
    await game.session.openFile(new File([new Uint8Array(1_000_001)], 'huge.txt'));
    expect(game.shown().dialog.data.text.key).toBe('file.tooLarge');
    expect(stateOf(game).ticks).toBe(10);
  });

  test("a good file and the host's levels are played unranked", async () => {
    const [opened, given] = [await started(), await started({ levels: ['..'] })];
    await opened.session.openFile(new File(['..'], 'good.txt'));
    for (const { session } of [opened, given]) {
      expect([session.snapshot().options, session.table]).toEqual([{ levels: ['..'] }, undefined]);
    }
  });

  test("the host's levels win over a file that the player opened on an earlier visit", async () => {
    const before = await playGame(Walk);
    await before.session.openFile(new File(['.'], 'old.txt'));
    await before.wait();
    const { session } = await playGame(Walk, { storage: before.storage, levels: ['..'] });
    expect(session.snapshot().options).toEqual({ levels: ['..'] });
  });

  test('more levels than a record may hold are refused', async () => {
    const { session, shown } = await playGame(Walk, { levels: Array(101).fill('.') });
    expect(shown().dialog.data.problems).toEqual([{ code: 'too-many-levels', values: { max: 100 } }]);
    expect(session.snapshot().options).toEqual({});
  });
});

test('a velocity set in one game does not move the next', async () => {
  const { session, input, wait } = await started();
  session.dispatch({ type: 'settings', change: { style: 'velocity' } });
  input.keyDown('KeyD');
  input.keyUp('KeyD');
  await wait(100);
  session.dispatch({ type: 'newGame' }, { type: 'resume' });
  await wait(100);
  expect(session.snapshot().state.x).toBe(0);
});

test('a save whose state was damaged is set aside', async () => {
  const before = await started();
  await before.wait(2500);
  await before.storage.update('default/saves/walk/1', (save) =>
    JSON.parse(JSON.stringify(save).replace('hops', 'hips')),
  );
  const after = await playGame(Walk, { storage: before.storage });
  expect(after.shown().scene).toBe('title');
  expect(await before.storage.list('default/set-aside/')).toHaveLength(1);
});
