import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Controls } from './hero.ts';
import { isBlinkedOut, LOST_TICKS, rules, tick } from './game.ts';
import type { Event } from './state.ts';
import { cellsUnder, symbolAt, TILE } from './tiles.ts';

const RIGHT = { run: 1 } as const;
const JUMP = { jump: true };

function play(...levels: string[]) {
  const state = rules.start({ level: 1, levels: levels.map((text) => text.replace(/^ +/gm, '')) }, 0);
  const events: Event['type'][] = [];
  const emit = (event: Event) => events.push(event.type);
  const hold = (keys: Partial<Controls>, ticks = 1) => {
    rules.apply(state, { run: 0, jump: false, drop: false, ...keys }, emit);
    for (let count = 0; count < ticks && !rules.outcome(state); count++) tick(state, emit);
  };
  const until = (keys: Partial<Controls>, done: () => boolean) => {
    for (let ticks = 0; !done(); ticks++) {
      if (ticks > 1000) throw new Error('never happened');
      hold(keys);
    }
  };
  /** The row whose top the hero's feet are level with. */
  const feet = () => (state.hero.y + state.hero.height) / TILE;
  const climb = (keys: Partial<Controls>) => {
    const before = feet();
    until(keys, () => state.hero.speedY >= 0);
    return before - feet();
  };
  hold({});
  return { state, events, hold, until, feet, climb };
}

const FLAT = `S\n${'#'.repeat(40)}`;

describe('running', () => {
  test('gathers speed, never catches on a seam, and brakes', () => {
    const { state, hold } = play(`S\n${'#=#'.repeat(14)}`);
    const speeds = Array.from({ length: 200 }, () => {
      hold(RIGHT);
      return state.hero.x - state.hero.previous.x;
    });
    expect(speeds[0]).toBeLessThan(0.25);
    expect(new Set(speeds.slice(20))).toEqual(new Set([2.25]));
    hold({}, 10);
    expect(state.hero.speedX).toBe(0);
  });

  test('stops at a wall and at the left edge', () => {
    const { state, hold } = play('.S.#\n####');
    hold(RIGHT, 60);
    expect(state.hero.x + state.hero.width).toBe(3 * TILE);
    hold({ run: -1 }, 60);
    expect(state.hero.x).toBe(0);
  });

  test('slides down a wall without catching', () => {
    const game = play('S#\n.#\n.#\n.#\n.#\n##');
    game.hold(RIGHT, 25);
    expect(game.feet()).toBe(5);
  });
});

describe('a jump', () => {
  test('is the higher the longer the key is held, from under two tiles to over three', () => {
    const heights = [1, 6, 12, 20].map((ticks) => {
      const game = play(FLAT);
      game.hold(JUMP, ticks);
      game.climb({});
      return 1 - game.feet();
    });
    expect(heights).toEqual([...new Set(heights)].toSorted((a, b) => a - b));
    expect(heights[0]).toBeLessThan(2);
    expect(heights[3]).toBeGreaterThan(3);
  });

  test('is steered in the air, and is not repeated by holding the key', () => {
    const { state, events, hold } = play(FLAT);
    hold(JUMP, 10);
    hold({ ...JUMP, ...RIGHT }, 20);
    expect(state.hero.x).toBeGreaterThan(TILE);
    hold(JUMP, 100);
    expect(events).toEqual(['jumped', 'landed']);
  });

  test.each([
    [4, true],
    [8, false],
  ])('pressed %i ticks after leaving a ledge takes off: %s', (ticks, jumps) => {
    const { state, events, hold, until } = play('S....\n#\n.\n.\n.');
    until(RIGHT, () => state.hero.support === 'none');
    hold(RIGHT, ticks);
    hold(JUMP);
    expect(events.includes('jumped')).toBe(jumps);
  });

  test.each([
    [4, true],
    [10, false],
  ])('pressed %i ticks before landing takes off: %s', (early, jumps) => {
    const drop = 'S\n.\n.\n.\n#';
    const trial = play(drop);
    trial.until({}, () => trial.events.includes('landed'));
    const game = play(drop);
    game.hold({}, trial.state.ticks - early - 1);
    game.hold(JUMP, 20);
    expect(game.events.includes('jumped')).toBe(jumps);
  });

  test('stops at a ceiling, but slips past its very corner', () => {
    const { state, hold, until, climb } = play('#..\n...\nS..\n###');
    hold(JUMP);
    expect(climb(JUMP)).toBeLessThan(1);
    hold({}, 30);
    until(RIGHT, () => state.hero.x > 10);
    hold({}, 10);
    expect(state.hero.x).toBeLessThan(TILE);
    hold(JUMP);
    expect(climb(JUMP)).toBeGreaterThan(3);
  });
});

test('a ledge is jumped up through, stood on, and dropped through', () => {
  const game = play('=\n.\nS\n#');
  game.hold(JUMP, 60);
  expect(game.feet()).toBe(0);
  game.hold({ drop: true }, 60);
  expect(game.feet()).toBe(3);
});

test('a moving platform carries the hero across', () => {
  const { state, hold, feet } = play('.S\n.M------.\n.');
  hold({}, 150);
  expect([feet(), Math.floor(state.hero.x / TILE)]).toEqual([1, 7]);
});

test('a lift carries the hero up and down without ever letting go', () => {
  const { state, hold, feet } = play('.\n.S.\n.M.\n.|.\n.|.');
  const heights = Array.from({ length: 300 }, () => {
    hold({});
    expect(state.hero.support).toBe(0);
    return feet();
  });
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([2, 4]);
});

test('a spring throws the hero seven tiles high, with no key held', () => {
  const game = play('S!..\n####');
  game.until(RIGHT, () => game.events.includes('sprung'));
  expect(game.climb({})).toBeGreaterThan(7);
});

test('a coin counts once, and the level keeps it', () => {
  const { state, hold } = play('So.#\n####');
  hold(RIGHT, 40);
  hold({ run: -1 }, 40);
  expect(state).toMatchObject({ coins: 1, score: 10, rows: ['S..#', '####'] });
  expect(state.level.rows[0]).toBe('SO.#');
});

describe('enemies', () => {
  test('a stomped beetle is gone for good', () => {
    const { state, events, hold } = play('.S.\n...\n#B#\n###');
    hold({}, 600);
    expect(events).toEqual(['stomped', 'landed']);
    expect(state).toMatchObject({ lives: 3, score: 50 });
  });

  test('a stomped wasp wakes up again', () => {
    const { state, events, hold } = play('S\n.\nW\n#');
    hold({}, 150);
    expect(events).toEqual(['stomped', 'landed']);
    hold({}, 60);
    expect(state.lives).toBe(2);
  });
});

describe('lives', () => {
  test.each([
    ['spikes', 'S.^.\n####', RIGHT],
    ['hanging spikes', '#\nv\n.\nS\n#', JUMP],
    ['a beetle from the side', 'S..B\n####', {}],
    ['a wasp from below', 'W\n.\nS\n#', JUMP],
    ['falling out of the bottom', 'S.....\n#', RIGHT],
  ])('one is lost to %s', (_, level, keys) => {
    const game = play(level);
    game.hold(keys, 80);
    expect(game.state.lives).toBe(2);
  });

  test('the hero returns at the checkpoint and blinks three times, unhurt meanwhile', () => {
    const { state, hold, until } = play('S.C^#\n#####');
    until(RIGHT, () => state.lives === 2);
    hold({}, LOST_TICKS);
    expect(Math.floor(state.hero.x / TILE)).toBe(2);
    let film = '';
    until(RIGHT, () => {
      film += isBlinkedOut(state) ? ' ' : '@';
      return state.lives === 1;
    });
    expect(film.replace(/(.)\1+/g, '$1')).toBe('@ @ @ @');
  });

  test('a checkpoint counts when it is jumped over', () => {
    const game = play('.\n.\n.\nS.C.....\n########');
    game.hold({ ...RIGHT, ...JUMP }, 40);
    expect(game.state.checkpoint).toEqual({ x: 2, y: 3 });
  });

  test('a checkpoint counts once, in whichever direction it lies', () => {
    const { state, events, hold } = play('C.S.C.#\n#######');
    hold(RIGHT, 60);
    hold({ run: -1 }, 90);
    hold(RIGHT, 90);
    expect(events).toEqual(['checkpoint', 'checkpoint']);
    expect(state.checkpoint).toEqual({ x: 0, y: 0 });
  });

  test('the third loss ends the game', () => {
    const game = play('S\n.');
    game.hold({}, 1000);
    expect(game.events).toEqual(['fell', 'fell', 'fell']);
    expect(rules.outcome(game.state)).toMatchObject({ won: false });
  });
});

test('the right edge leads to the next level, and after the last to a win', () => {
  const { state, until, hold } = play('S.\n##', '; Next\nS..\n###');
  until(RIGHT, () => state.levelNumber === 2);
  expect(state).toMatchObject({ level: { title: 'Next' }, ticks: 0, score: 995 });
  hold(RIGHT, 100);
  expect(rules.outcome(state)).toEqual({ won: true, score: 1990, details: { level: 2, coins: 0 } });
});

test('in any level and with any keys the hero is never inside ground, nor skips a tile', () => {
  const row = fc.string({
    unit: fc.constantFrom(...'......###=!M||--W'.split('')),
    minLength: 8,
    maxLength: 8,
  });
  const keys = fc.record({ run: fc.constantFrom(-1, 0, 1), jump: fc.boolean(), drop: fc.boolean() });
  const inputs = fc.array(fc.tuple(keys, fc.integer({ min: 1, max: 25 })), { minLength: 20 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 6 }), inputs, (rows, moves) => {
      const { state, hold } = play(['...S....', ...rows, '########'].map((text) => `${text}#`).join('\n'));
      const faults = moves
        .flatMap(([held, ticks]) => Array<typeof held>(ticks).fill(held))
        .filter((held) => {
          hold(held);
          const { hero, rows: tiles } = state;
          const stride = Math.max(Math.abs(hero.x - hero.previous.x), Math.abs(hero.y - hero.previous.y));
          return stride >= hero.width || cellsUnder(hero).some(({ x, y }) => symbolAt(tiles, x, y) === '#');
        });
      expect(faults).toEqual([]);
      expect(JSON.parse(JSON.stringify(state))).toEqual(state);
    }),
    { numRuns: 300 },
  );
});
