import { expect, test } from 'vitest';
import { cameraOn, cornerFor, feetOf, follow, LEAST_FIELD } from './camera.ts';
import { parseLevel } from './domain/level.ts';
import { heroAt, MAX_FALL_SPEED, type Hero } from './domain/hero.ts';
import { TILE } from './domain/tiles.ts';

const level = parseLevel(`S${'\n.'.repeat(58)}\n${'#'.repeat(100)}`);
const standing: Hero = { ...heroAt({ x: 50, y: 30 }), support: 'tiles' };

/** Where the view has come to rest, two seconds after the standing hero has changed. */
function cornerAfter(change: Partial<Hero>) {
  const hero = { ...standing, ...change };
  return cornerFor(level, follow(cameraOn(standing), hero, 2000), feetOf(hero, 1), LEAST_FIELD);
}

test('the view shows more of where the hero runs to', () => {
  const middle = (speedX: number) => cornerAfter({ speedX }).x + LEAST_FIELD.width / 2;
  expect(middle(2)).toBeGreaterThan(standing.x + 2 * TILE);
  expect(middle(-2)).toBeLessThan(standing.x - 2 * TILE);
  expect(middle(-0.5)).toBe(middle(2));
});

test('the view keeps still for a jump, follows a spring, and looks down in a long fall', () => {
  const { y } = cornerAfter({});
  expect(cornerAfter({ support: 'none', y: standing.y - 3 * TILE }).y).toBe(y);
  expect(cornerAfter({ support: 'none', y: standing.y - 7 * TILE }).y).toBeLessThan(y - 3 * TILE);
  expect(cornerAfter({ support: 'none', speedY: MAX_FALL_SPEED }).y).toBeGreaterThan(y + 3 * TILE);
});

test('the view stays on the level', () => {
  expect(cornerAfter({ x: 0 }).x).toBe(0);
  expect(cornerAfter({ x: 99 * TILE, y: 58 * TILE })).toEqual({
    x: 100 * TILE - LEAST_FIELD.width,
    y: 60 * TILE - LEAST_FIELD.height,
  });
});
