import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxOfBall, ignoreEvent, overlaps, returnHeading, type Point } from '../../../engine/core/index.ts';
import { FIELD, FRAME_BOXES, HZ, PADDLE } from './field.ts';
import { rules, type Action } from './game.ts';
import { paddleBox, type Event, type State, type Power } from './state.ts';
import { bricksIn } from './wall.ts';

const tick = rules.realtime!.tick.bind(rules.realtime);
const UP = { x: 0, y: -1 };
const DOWN = { x: 0, y: 1 };
/** Out of the way of a ball in the middle, so that the level goes on. */
const SPARE = '1.................1';

function start(...levels: string[]): State {
  return rules.start({ pace: 100, levels }, 1);
}

function throwBall(state: State, at: Point, heading: Point): State {
  Object.assign(state.balls[0], at, { heading: { ...heading }, held: null });
  return state;
}

function act(state: State, action: Action) {
  return rules.apply(state, action, ignoreEvent);
}

/** Gives the events up to the first of that type. */
function playUntil(state: State, type: string, seconds = 10): string[] {
  const types: string[] = [];
  for (let ticks = 0; ticks < seconds * HZ && !types.includes(type); ticks++) {
    tick(state, (event) => types.push(event.type));
  }
  return types;
}

function wait(state: State, seconds: number): string[] {
  return playUntil(state, '', seconds);
}

function collect(state: State, power: Power): State {
  state.capsules.push({ x: state.paddle.position, y: PADDLE.top, power });
  playUntil(state, 'power');
  return state;
}

function column(...symbols: string[]): string {
  return [SPARE, ...symbols.map((symbol) => `.........${symbol}`)].join('\n');
}

function middleColumn({ rows }: State): string {
  return rows
    .slice(1)
    .map((row) => row[9])
    .join('');
}

describe('bricks', () => {
  test.each([
    ['7', ['.', '.'], 10],
    ['S', ['c', '.'], 30],
    ['G', ['G', 'G'], 0],
  ])('%s after one hit and after two', (symbol, looks, score) => {
    const state = start(column(symbol));
    const seen = looks.map(() => {
      wait(throwBall(state, { x: 256, y: 100 }, UP), 0.1);
      return middleColumn(state);
    });
    expect(seen).toEqual(looks);
    expect(state.score).toBe(score);
  });

  test('the last one brings the next level, and the last level wins the game', () => {
    const state = start('1', '.2.');
    playUntil(throwBall(state, { x: 256, y: 100 }, UP), 'level-done');
    expect(state).toMatchObject({ levelNumber: 2, rows: ['.2.'], score: 510 });
    playUntil(throwBall(state, { x: 256, y: 100 }, UP), 'level-done');
    expect(rules.outcome(state)).toEqual({ won: true, score: 4020, details: { level: 2 } });
  });
});

describe('the paddle', () => {
  test('carries a served ball until it is launched', () => {
    const state = start(SPARE);
    act(state, { type: 'follow', to: 100 });
    wait(state, 20);
    expect(Math.abs(state.balls[0].x - 100)).toBeLessThan(PADDLE.width / 2);
    act(state, { type: 'launch' });
    wait(state, 0.5);
    expect(state.balls[0].y).toBeLessThan(400);
    expect(act(state, { type: 'launch' })).toBeUndefined();
  });

  test('sets the angle by the place of the hit, and speeds the ball up', () => {
    const sideways = [-38, -15, 15, 38].map((offset) => {
      const state = throwBall(start(SPARE), { x: 256 + offset, y: 450 }, DOWN);
      const { speed } = state;
      playUntil(state, 'return');
      expect(state.speed).toBeGreaterThan(speed);
      return Math.round(10 * state.balls[0].heading.x);
    });
    expect(sideways).toEqual([-8, -3, 3, 8]);
  });

  test('has three lives, and loses its power-ups with each', () => {
    const state = collect(start(SPARE), 'wide');
    for (const lives of [2, 1, 0]) {
      expect(rules.outcome(state)).toBeUndefined();
      wait(state, 1);
      playUntil(throwBall(state, { x: 50, y: 450 }, DOWN), 'life-lost');
      expect([state.lives, paddleBox(state).width]).toEqual([lives, PADDLE.width]);
    }
    expect(rules.outcome(state)?.won).toBe(false);
  });
});

describe('power-ups', () => {
  test('wide reaches a ball that would be missed, and wears off', () => {
    const state = throwBall(collect(start(SPARE), 'wide'), { x: 310, y: 450 }, DOWN);
    expect(wait(state, 0.5)).toContain('return');
    const resting = collect(start(SPARE), 'wide');
    wait(resting, 20);
    expect(paddleBox(resting).width).toBe(PADDLE.width);
  });

  test('multi-ball triples the balls up to twelve, and only the last one costs a life', () => {
    const state = start(SPARE);
    expect([1, 2, 3].map(() => collect(state, 'multi').balls.length)).toEqual([3, 9, 12]);
    playUntil(throwBall(state, { x: 50, y: 540 }, DOWN), 'ball-lost');
    expect([state.balls.length, state.lives]).toEqual([11, 3]);
  });

  test('slow takes more than a third off the speed', () => {
    const [usual, slow] = [start(SPARE), collect(start(SPARE), 'slow')].map((state) => {
      wait(throwBall(state, { x: 256, y: 400 }, UP), 0.5);
      return 400 - state.balls[0].y;
    });
    expect(slow / usual).toBeCloseTo(0.62);
  });

  test('catch holds the ball for three seconds at most', () => {
    const state = throwBall(collect(start(SPARE), 'catch'), { x: 266, y: 480 }, DOWN);
    expect(wait(state, 2.5)).toEqual(['return']);
    expect(state.balls[0].x).toBeCloseTo(266);
    expect(wait(state, 1)).toEqual(['launch']);
  });

  test('the laser fires two shots a tap, and only once it is collected', () => {
    const state = start('1111\n2..G');
    const tap = () => [true, false].forEach((on) => act(state, { type: 'fire', on }));
    tap();
    expect(state.shots).toEqual([]);
    collect(state, 'laser');
    tap();
    wait(state, 1);
    expect(state.rows).toEqual(['1111', '...G']);
  });

  test('a fireball cuts through silver but not through gold, and a long chain scores more', () => {
    const state = collect(start(column('1', 'G', '1', '1', '1', '1', 'S')), 'fire');
    playUntil(throwBall(state, { x: 256, y: 200 }, UP), 'clang');
    expect(middleColumn(state)).toBe('1G.....');
    expect(state.score).toBe(50 + 30 + 3 * 10 + 20);
  });

  test('an extra life counts up to six', () => {
    const state = start(SPARE);
    expect([1, 2, 3, 4].map(() => collect(state, 'life').lives)).toEqual([4, 5, 6, 6]);
  });
});

describe('lightning', () => {
  const wall = Array(3).fill('1'.repeat(20)).join('\n');

  test.each([
    [7, false],
    [6, true],
  ])('with %i of 60 bricks left: %s', (left, strikes) => {
    const state = { ...start(wall), rows: ['1'.repeat(left).padEnd(20, '.')], bricksLeft: left };
    expect(playUntil(throwBall(state, { x: 256, y: 450 }, DOWN), 'return').includes('lightning')).toBe(
      strikes,
    );
  });

  test('takes a brick that is walled in by gold', () => {
    const state = start('GGG\nG1G\nGGG');
    act(state, { type: 'launch' });
    for (let ticks = 0; ticks < 15 * HZ && !rules.outcome(state); ticks++) {
      act(state, { type: 'follow', to: Math.round(state.balls[0].x) });
      tick(state, ignoreEvent);
    }
    expect(rules.outcome(state)?.won).toBe(true);
  });
});

describe('in any level', () => {
  const symbol = fc.constantFrom(...'......GGS1'.split(''));
  const row = fc.string({ unit: symbol, minLength: 1, maxLength: 20, size: 'max' });
  const levels = fc.array(row, { maxLength: 22, size: 'max' }).map((rows) => ['1', ...rows].join('\n'));
  const speeds = fc.oneof(fc.integer({ min: 200, max: 2000 }), fc.integer({ min: 2000, max: 200_000 }));
  const headings = fc.double({ min: -1, max: 1, noNaN: true }).map((offset) => {
    const { sideways, ahead } = returnHeading(offset);
    return { x: sideways, y: -ahead };
  });

  test('at any speed, the ball is never inside a brick or the frame', () => {
    fc.assert(
      fc.property(levels, speeds, headings, (level, speed, heading) => {
        const state = throwBall({ ...start(level), speed }, { x: 256, y: 480 }, heading);
        const trespasses = [];
        for (let ticks = 0; ticks < 3 * HZ && !rules.outcome(state); ticks++) {
          tick(state, ignoreEvent);
          for (const ball of state.balls) {
            const box = boxOfBall({ ...ball, size: ball.size - 1e-4 });
            const isInField = ball.x > 0 && ball.x < FIELD.width && ball.y > 0;
            const solids = [...FRAME_BOXES, ...bricksIn(state.rows, box)];
            if (!isInField || solids.some((solid) => overlaps(box, solid))) trespasses.push(box);
          }
        }
        expect(trespasses).toEqual([]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('at any speed, nothing behind a row of gold is touched by the ball', () => {
    fc.assert(
      fc.property(levels, speeds, headings, (level, speed, heading) => {
        const state = start(
          `${'1'.repeat(20)}\n${'G'.repeat(20)}\n${level.split('\n').slice(0, 20).join('\n')}`,
        );
        const events: Event[] = [];
        throwBall(Object.assign(state, { speed, finale: 0 }), { x: 256, y: 480 }, heading);
        for (let ticks = 0; ticks < 3 * HZ; ticks++) tick(state, (event) => events.push(event));
        expect(state.rows[0]).toBe('1'.repeat(20));
        expect(events.length).toBeGreaterThan(0);
      }),
      { seed: 1 },
    );
  });

  test('at any speed and angle, a ball that is aimed at the paddle comes back', () => {
    fc.assert(
      fc.property(speeds, headings, fc.integer({ min: -40, max: 40 }), (speed, { x, y }, offset) => {
        const from = { x: 256 + offset - 100 * x, y: PADDLE.top - 5 + 100 * y };
        const state = throwBall({ ...start(SPARE), speed }, from, { x, y: -y });
        expect(playUntil(state, 'return')[0]).toBe('return');
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('a paddle that only stays under the ball finishes it, so no loop is endless', () => {
    fc.assert(
      fc.property(levels, fc.nat(), (level, seed) => {
        const state = rules.start({ pace: 400, levels: [level] }, seed);
        for (let ticks = 0; ticks < 600 * HZ && !rules.outcome(state); ticks++) {
          act(state, { type: 'launch' });
          act(state, { type: 'follow', to: Math.round(state.balls[0]?.x ?? 0) });
          tick(state, ignoreEvent);
        }
        expect(rules.outcome(state)?.won).toBe(true);
      }),
      { seed: 1, numRuns: 30 },
    );
  }, 60_000);

  test('a ball that is shut in by gold is put back on the paddle, at no cost', () => {
    const state = throwBall(start('GGGG1\nG..G.\nG..G.\nGGGG.'), { x: 244, y: 80 }, { x: 0.6, y: 0.8 });
    expect(playUntil(state, 'recall')).toContain('recall');
    expect([state.balls[0].y, state.lives]).toEqual([PADDLE.top - 5, 3]);
  });
});
