import {
  clamp,
  directionOf,
  lerp,
  same,
  type Box,
  type Direction,
  type Point,
  type Size,
} from '../../engine/core/index.ts';
import { PEARL, type Level } from './domain/level.ts';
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

/** Where no pearl is in sight: the place on the view's edge that leads to the nearest, and which way. */
export function signpost(
  rows: readonly string[],
  diver: Point,
  view: Box,
): { at: Point; heading: Direction } | undefined {
  const within = ({ x, y }: Point, margin: number): Point => ({
    x: clamp(x, view.x + margin, view.x + view.width - margin),
    y: clamp(y, view.y + margin, view.y + view.height - margin),
  });
  const distance = ({ x, y }: Point): number => Math.hypot(x - diver.x, y - diver.y);
  let nearest: Point | undefined;
  for (const [y, row] of rows.entries()) {
    for (let x = row.indexOf(PEARL); x >= 0; x = row.indexOf(PEARL, x + 1)) {
      const pearl = middleOfCell({ x, y });
      if (same(within(pearl, 0), pearl)) return undefined;
      if (!nearest || distance(pearl) < distance(nearest)) nearest = pearl;
    }
  }
  if (!nearest) return undefined;
  const at = within(nearest, TILE / 2);
  return { at, heading: directionOf(nearest.x - at.x, nearest.y - at.y) };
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
