import { clamp, lerp, type Box, type Point, type Size } from '../../engine/core/index.ts';
import type { Level } from './domain/level.ts';
import { sharksAt, stepsAfter, TICKS_PER_STEP, type Shark } from './domain/sharks.ts';

/** The side of a cell in the picture. */
export const TILE = 16;
export const LEAST_FIELD: Size = { width: 15 * TILE, height: 15 * TILE };

export function middleOfCell({ x, y }: Point): Point {
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}

/** The top left corner of a view that follows `focus` but stays on the cave and a strip of sky. */
export function cornerFor(level: Level, focus: Point, view: Size): Point {
  const along = (middle: number, start: number, end: number, length: number): number =>
    end - start <= length ? (start + end - length) / 2 : clamp(middle - length / 2, start, end - length);
  return {
    x: along(focus.x, 0, level.width * TILE, view.width),
    y: along(focus.y, -TILE, level.height * TILE, view.height),
  };
}

/**
 * The sharks between two steps. Each glides through its cell while the rules have it there, so it moves
 * evenly and yet is never shown in a cell that is not its own.
 */
export function glidingSharks(level: Level, ticks: number, cells: Box): { shark: Shark; middle: Point }[] {
  const steps = stepsAfter(ticks);
  const offset = ticks / TICKS_PER_STEP - steps - 0.5;
  const nearest = sharksAt(level, Math.max(0, steps + Math.sign(offset)), cells);
  return sharksAt(level, steps, cells).flatMap((shark, index) => {
    const { x, y } = shark;
    if (x < cells.x || x >= cells.x + cells.width || y < cells.y || y >= cells.y + cells.height) return [];
    const [other, share] = [nearest[index]!, Math.abs(offset)];
    return { shark, middle: middleOfCell({ x: lerp(x, other.x, share), y: lerp(y, other.y, share) }) };
  });
}
