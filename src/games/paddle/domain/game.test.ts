import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBall, ignoreEvent } from '../../../engine/core/index.ts';
import { LIMITS } from './computer.ts';
import { BALL_SIZE, COURT, HZ, KEY_SPEED, RAIL, type State } from './court.ts';
import { rules, SERVE_SPEED, type Event, type Options } from './game.ts';

const tick = rules.realtime!.tick.bind(rules.realtime);
const MINUTE = 60 * HZ;

/** Both paddles rest in the middle, and the ball flies left from the net. */
function ballAt(y: number, heading = { x: -1, y: 0 }): State {
  return {
    ...rules.start(rules.presets.duel, 1),
    serveIn: 0,
    ball: createBall({ x: 320, y }, BALL_SIZE, heading),
  };
}

function playUntil(state: State, ...types: string[]): Event | undefined {
  let found: Event | undefined;
  for (let ticks = 0; ticks < MINUTE && !found; ticks++) {
    tick(state, (event) => (found ??= types.includes(event.type) ? event : undefined));
  }
  return found;
}

function playOut(options: Options, seed: number, watch?: (state: State) => void) {
  const state = rules.start(options, seed);
  for (let ticks = 0; ticks < 20 * MINUTE && !rules.outcome(state); ticks++) {
    tick(state, ignoreEvent);
    watch?.(state);
  }
  return rules.outcome(state);
}

test('the place of the hit sets the angle', () => {
  const slopes = [165, 185, 215, 235].map((y) => {
    const state = ballAt(y);
    playUntil(state, 'return');
    return state.ball.heading.y / state.ball.heading.x;
  });
  expect(slopes.map(Math.sign)).toEqual([-1, -1, 1, 1]);
  expect(slopes).toEqual(slopes.toSorted((a, b) => a - b));
  expect(slopes[3]).toBeGreaterThan(1);
});

test('every hit speeds the ball up, and a point slows it down again', () => {
  const state = rules.start({ left: 'hard', right: 'hard' }, 1);
  const speeds = [state.speed];
  while (playUntil(state, 'return', 'point')?.type === 'return') {
    expect(state.speed).toBeGreaterThan(speeds.at(-1)!);
    speeds.push(state.speed);
  }
  expect(speeds.length).toBeGreaterThan(3);
  expect(state.speed).toBe(SERVE_SPEED);
});

test('a miss is a point for the other side, and the next serve goes to whoever missed', () => {
  const state = ballAt(60);
  expect(playUntil(state, 'point')).toMatchObject({ side: 1 });
  expect(state.players.map(({ points }) => points)).toEqual([0, 1]);
  expect(state.ball.heading.x).toBeLessThan(0);
});

test('eleven points win, even at ten all', () => {
  const state = ballAt(60, { x: 1, y: 0 });
  for (const player of state.players) player.points = 10;
  expect(rules.outcome(state)).toBeUndefined();
  playUntil(state, 'point');
  expect(rules.outcome(state)).toMatchObject({ won: true, score: 10, details: { left: 11, right: 10 } });
});

test('a paddle that slides onto a passing ball saves it', () => {
  const state = ballAt(250);
  state.ball.x = 33;
  rules.apply(state, [0, { type: 'follow', to: 250 }], ignoreEvent);
  expect(playUntil(state, 'return', 'point')?.type).toBe('return');
});

test("nobody steers the computer's paddle", () => {
  const state = rules.start(rules.presets.easy, 1);
  expect(rules.apply(state, [1, { type: 'steer', direction: 1 }], ignoreEvent)).toBeUndefined();
});

const speeds = fc.oneof(fc.integer({ min: 300, max: 3000 }), fc.integer({ min: 3000, max: 1_000_000 }));

test('at any speed, a ball that is aimed at a paddle comes back', () => {
  fc.assert(
    fc.property(speeds, fc.integer({ min: 164, max: 236 }), fc.constantFrom(-1, 1), (speed, y, x) => {
      expect(playUntil({ ...ballAt(y, { x, y: 0 }), speed }, 'return', 'point')?.type).toBe('return');
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('at any speed the ball stays between the rails, and no rally between resting paddles goes on for ever', () => {
  const place = fc.integer({ min: 48, max: 352 });
  fc.assert(
    fc.property(
      speeds,
      fc.nat(),
      place,
      fc.oneof(place, fc.constant(undefined)),
      (speed, seed, left, right = left) => {
        const state = { ...ballAt(left), speed, random: rules.start(rules.presets.duel, seed).random };
        [left, right].forEach((position, side) => (state.players[side].paddle.position = position));
        let furthest = 0;
        for (let ticks = 0; ticks < MINUTE && state.serveIn === 0; ticks++) {
          tick(state, ignoreEvent);
          furthest = Math.max(furthest, Math.abs(state.ball.y - COURT.height / 2));
        }
        expect(furthest).toBeLessThan(COURT.height / 2 - RAIL - BALL_SIZE / 2 + 1e-6);
        expect(state.serveIn).toBeGreaterThan(0);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

describe('the computer', () => {
  test.each([
    ['normal', 'easy'],
    ['hard', 'normal'],
  ] as const)(
    'on %s beats %s in at least 17 of 20 matches, half of them on each side',
    (better, worse) => {
      const wins = Array.from({ length: 20 }, (_, seed) =>
        seed % 2 === 0
          ? playOut({ left: better, right: worse }, seed)?.won === true
          : playOut({ left: worse, right: better }, seed)?.won === false,
      );
      expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(17);
    },
    60_000,
  );

  test('on easy beats a paddle that never moves', () => {
    expect(playOut(rules.presets.easy, 1)?.won).toBe(false);
  });

  test.each(['easy', 'normal', 'hard'] as const)(
    'on %s is slower than the keys, and misses at times',
    (skill) => {
      let fastest = 0;
      const outcome = playOut({ left: 'hard', right: skill }, 1, ({ players: [, { paddle }] }) => {
        fastest = Math.max(fastest, Math.abs(paddle.position - paddle.previous) * HZ);
      });
      expect(fastest).toBeCloseTo(LIMITS[skill].topSpeed);
      expect(fastest).toBeLessThan(KEY_SPEED);
      expect(outcome?.details?.left).toBeGreaterThan(0);
    },
  );

  test('on hard still takes a fifth of a second to answer a return', () => {
    const state = ballAt(225);
    state.players[1].by = 'hard';
    playUntil(state, 'return');
    let ticks = 0;
    for (; state.players[1].paddle.position === COURT.height / 2 && ticks < HZ; ticks++)
      tick(state, ignoreEvent);
    expect(ticks / HZ).toBeCloseTo(0.2);
  });
});
