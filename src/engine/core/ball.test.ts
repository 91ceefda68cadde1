import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBall, flyBall, foldBetween, reflect, type Ball } from './ball.ts';
import { createBat, moveBat, offsetForReturn, returnHeading, steerBat } from './bat.ts';
import type { Box } from './geometry.ts';

function bounceAmong(ball: Ball, distance: number, boxes: Box[]): Box[] {
  const met: Box[] = [];
  flyBall(ball, distance, {
    obstaclesIn: () => boxes,
    meet(box, hit) {
      met.push(box);
      reflect(ball, hit);
      return true;
    },
  });
  return met;
}

test('a ball between two thin walls ends where folding its path says, however long the move', () => {
  const walls = [-1, 100].map((x) => ({ x, y: -50, width: 1, height: 100 }));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5000 }), (distance) => {
      const ball = createBall({ x: 50, y: 0 }, 10, { x: -1, y: 0 });
      bounceAmong(ball, distance, walls);
      expect(ball.x).toBeCloseTo(foldBetween(50 - distance, 5, 95));
    }),
    { seed: 1 },
  );
});

test('of two neighbours, a ball hits only the one that its middle is under', () => {
  const row = [0, 20].map((x) => ({ x, y: 0, width: 20, height: 10 }));
  const from = (x: number) => bounceAmong(createBall({ x, y: 30 }, 10, { x: 0, y: -1 }), 25, row);
  expect(from(18)).toEqual([row[0]]);
  expect(from(22)).toEqual([row[1]]);
});

test('a bat starts gently, stops at once and keeps to its limits', () => {
  const limits = { low: 0, high: 200, steerSpeed: 5, followSpeed: 30 };
  const bat = createBat(100);
  const step = () => (moveBat(bat, limits), bat.position - bat.previous);
  steerBat(bat, { type: 'steer', direction: 1 });
  const steps = Array.from({ length: 12 }, step);
  expect(steps[0]).toBeLessThan(2.5);
  expect(steps[11]).toBeCloseTo(5);
  steerBat(bat, { type: 'steer', direction: 0 });
  expect(step()).toBe(0);
  steerBat(bat, { type: 'follow', to: 500 });
  expect(step()).toBeCloseTo(30);
  step();
  expect(bat.position).toBe(200);
  expect(steerBat(bat, { type: 'follow', to: 500 })).toBe(false);
});

test('a return is never straight and never flat, and can be aimed', () => {
  expect(returnHeading(0).sideways).not.toBe(0);
  expect(returnHeading(-7).ahead).toBeGreaterThan(0.5);
  expect(returnHeading(offsetForReturn(3, 4))).toEqual({
    sideways: expect.closeTo(0.6),
    ahead: expect.closeTo(0.8),
  });
});
