import { clamp, type Box, type Point } from '../../../engine/core/index.ts';

export const FULL_TURN = 256;
/** As a mask, it wraps a heading round. */
const LAST_HEADING = FULL_TURN - 1;

/** Positions are multiples of this fraction of a cell, which keeps saves short. */
export const GRAIN = 256;

export function toGrain(value: number): number {
  return Math.round(value * GRAIN) / GRAIN;
}

export function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

/** To the nearest point of the box. */
export function distanceToBox({ x, y }: Point, box: Box): number {
  return length(x - clamp(x, box.x, box.x + box.width), y - clamp(y, box.y, box.y + box.height));
}

export function centroid(points: readonly Point[]): Point {
  const sum = { x: 0, y: 0 };
  for (const { x, y } of points) {
    sum.x += x;
    sum.y += y;
  }
  return { x: sum.x / points.length, y: sum.y / points.length };
}

/** The first of the items with the lowest measure. One that measures `Infinity` is never chosen. */
export function least<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

/** A parabola stands in for the arc tangent, whose last digits differ between JavaScript engines. */
export function headingOf(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  if (across + down === 0) return 0;
  const slope = Math.min(across, down) / Math.max(across, down);
  const eighth = slope * (FULL_TURN / 8 + 11.1 * (1 - slope));
  const quarter = across >= down ? eighth : FULL_TURN / 4 - eighth;
  const half = dx >= 0 ? quarter : FULL_TURN / 2 - quarter;
  return Math.round(dy >= 0 ? half : FULL_TURN - half) & LAST_HEADING;
}

/** The shorter way round: positive is clockwise. */
export function turnBetween(from: number, to: number): number {
  return ((to - from + FULL_TURN / 2) & LAST_HEADING) - FULL_TURN / 2;
}

export function turnTowards(from: number, to: number, step: number): number {
  return (from + clamp(turnBetween(from, to), -step, step)) & LAST_HEADING;
}

/** The point that lies `way` cells from one point in the direction of another. */
export function towards(from: Point, to: Point, way: number): Point {
  const share = way / (distance(from, to) || 1);
  return { x: toGrain(from.x + (to.x - from.x) * share), y: toGrain(from.y + (to.y - from.y) * share) };
}
