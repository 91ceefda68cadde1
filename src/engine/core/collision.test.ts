import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweep } from './collision.ts';
import { overlaps } from './geometry.ts';

const box = (x, y, width = 2, height = 2) => ({ x, y, width, height });
const wall = box(10, 0, 1, 10);

test('a fast box stops at a thin wall', () => {
  expect(sweep(box(0, 4), 800, 0, wall)).toEqual({ time: 0.01, normalX: -1, normalY: 0 });
  expect(sweep(box(10, 20), 0, -20, wall)).toEqual({ time: 0.5, normalX: 0, normalY: 1 });
});

test('a box that touches the wall is stopped going in, but free to slide or leave', () => {
  expect(sweep(box(8, 4), 1, 0, wall)?.time).toBe(0);
  expect(sweep(box(8, 4), 0, 3, wall)).toBeUndefined();
  expect(sweep(box(8, 4), -1, 0, wall)).toBeUndefined();
});

test('no part of a move before the hit lies inside the obstacle', () => {
  const whole = (limit) => fc.integer({ min: -limit, max: limit });
  const core = box(10.001, 0.001, 0.998, 9.998);
  fc.assert(
    fc.property(whole(20), whole(20), whole(60), whole(60), (x, y, dx, dy) => {
      fc.pre(!overlaps(box(x, y), wall));
      const time = sweep(box(x, y), dx, dy, wall)?.time ?? 1;
      const path = Array.from({ length: 101 }, (_, step) => (step / 100) * time);
      expect(path.some((share) => overlaps(box(x + dx * share, y + dy * share), core))).toBe(false);
    }),
    { numRuns: 2000 },
  );
});
