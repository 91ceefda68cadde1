import { clamp, lerp, type Point, type Size } from '../../engine/core/index.ts';
import { ease } from '../../engine/index.ts';
import type { Level } from './domain/level.ts';
import { MAX_FALL_SPEED, type Hero } from './domain/hero.ts';
import { TILE } from './domain/tiles.ts';

export const LEAST_FIELD: Size = { width: 17 * TILE, height: 14 * TILE };

/** How far the view is ahead of the hero, as a share of its width. */
const LOOK_AHEAD = 0.16;
/** Where the ground under the hero is, as a share of the view's height. */
const HORIZON = 0.62;
/** The view follows a jump only beyond this height, so that hopping does not rock it. */
const SLACK = 3.5 * TILE;
// Half-lives in milliseconds.
const TURN_LAG = 420;
const CLIMB_LAG = 110;

export interface Camera {
  /** From -1 for looking left to 1 for looking right. */
  lead: number;
  /** The height of the ground that the hero last had, and the height that the view has got to. */
  ground: number;
  height: number;
}

/** The middle of the hero's soles between two ticks. */
export function feetOf({ x, y, previous, width, height }: Hero, alpha: number): Point {
  return { x: lerp(previous.x, x, alpha) + width / 2, y: lerp(previous.y, y, alpha) + height };
}

export function cameraOn(hero: Hero): Camera {
  const { y } = feetOf(hero, 1);
  return { lead: hero.facing, ground: y, height: y };
}

export function follow(camera: Camera, hero: Hero, elapsed: number): Camera {
  const { y } = feetOf(hero, 1);
  // In a long fall the view looks down, to show the landing in time.
  const least = hero.speedY === MAX_FALL_SPEED ? y + SLACK : y;
  const ground = hero.support === 'none' ? clamp(camera.ground, least, y + SLACK) : y;
  // Only running turns the view: a small step back to line up a jump should not swing it.
  const lead = Math.abs(hero.speedX) > 1.5 ? Math.sign(hero.speedX) : camera.lead;
  return {
    lead: ease(camera.lead, lead, elapsed, TURN_LAG),
    ground,
    height: ease(camera.height, ground, elapsed, CLIMB_LAG),
  };
}

/** The view's top left corner. It never looks below the level, or past its ends if it is long enough. */
export function cornerFor(level: Level, camera: Camera, feet: Point, view: Size): Point {
  const x = feet.x + (camera.lead * LOOK_AHEAD - 0.5) * view.width;
  return {
    x: clamp(x, 0, level.width * TILE - view.width),
    y: Math.min(camera.height - HORIZON * view.height, level.height * TILE - view.height),
  };
}
