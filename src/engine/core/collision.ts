import type { Box } from './geometry.ts';

export interface Hit {
  /** The share of the move, from 0 to 1, that is made before the boxes touch. */
  time: number;
  /** Points out of the face that was hit: one of the two is 1 or -1, the other 0. */
  normalX: number;
  normalY: number;
}

/** Rounding can leave a box this far inside the one it has just been stopped by. */
const SKIN = 1e-7;

/**
 * Finds where a box that moves by (`dx`, `dy`) first meets an obstacle, however long the move is.
 * Sliding along a face is no hit, nor is moving on from inside the obstacle.
 */
export function sweep(mover: Box, dx: number, dy: number, obstacle: Box): Hit | undefined {
  const left = obstacle.x - mover.width - mover.x;
  const right = obstacle.x + obstacle.width - mover.x;
  const top = obstacle.y - mover.height - mover.y;
  const bottom = obstacle.y + obstacle.height - mover.y;

  const enterX = entryTime(left, right, dx);
  const enterY = entryTime(top, bottom, dy);
  const time = Math.max(enterX, enterY);
  if (time < 0 || time > 1 || time >= Math.min(exitTime(left, right, dx), exitTime(top, bottom, dy))) {
    return undefined;
  }
  return enterX > enterY
    ? { time, normalX: -Math.sign(dx), normalY: 0 }
    : { time, normalX: 0, normalY: -Math.sign(dy) };
}

function entryTime(low: number, high: number, distance: number): number {
  if (distance === 0) return low < -SKIN && high > SKIN ? -Infinity : Infinity;
  const gap = distance > 0 ? low : -high;
  return Math.abs(gap) <= SKIN ? 0 : gap / Math.abs(distance);
}

function exitTime(low: number, high: number, distance: number): number {
  if (distance === 0) return Infinity;
  return ((distance > 0 ? high : -low) - SKIN) / Math.abs(distance);
}
