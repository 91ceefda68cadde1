import type { Box, Direction, Point } from '../../../engine/core/index.ts';
import { isOpen, neighbour, type Lane, type Level } from './level.ts';

export const TICKS_PER_STEP = 10;
/** How many cells a shark sees beyond its own. */
const SIGHT = 1;

export interface Shark extends Point {
  heading: Direction;
}

export function stepsAfter(ticks: number): number {
  return Math.floor(ticks / TICKS_PER_STEP);
}

/**
 * The sharks whose rows and columns cross `area`, after so many steps, always in the same order.
 * Nothing disturbs a shark, so its place follows from the time alone.
 */
export function sharksAt(level: Level, steps: number, area: Box): Shark[] {
  const sharks: Shark[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (const lane of level.rowLanes[y] ?? []) {
      const { place, outward } = patrol(lane, steps);
      sharks.push({ x: place, y, heading: outward ? 'right' : 'left' });
    }
  }
  for (let x = area.x; x < area.x + area.width; x++) {
    for (const lane of level.columnLanes[x] ?? []) {
      const { place, outward } = patrol(lane, steps);
      sharks.push({ x, y: place, heading: outward ? 'down' : 'up' });
    }
  }
  return sharks;
}

export function cellsSeenBy(level: Level, shark: Shark): Point[] {
  const cells: Point[] = [];
  let cell: Point = { x: shark.x, y: shark.y };
  while (cells.length <= SIGHT && isOpen(level.rows, cell)) {
    cells.push(cell);
    cell = neighbour(cell, shark.heading);
  }
  return cells;
}

export function isBoat({ boat }: Level, { x, y }: Point): boolean {
  return x === boat.x && y === boat.y;
}

/** Whether a diver in this cell would be caught. */
export function isDangerous(level: Level, steps: number, cell: Point): boolean {
  const { x, y } = cell;
  return (
    !isBoat(level, cell) &&
    sharksAt(level, steps, { x, y, width: 1, height: 1 }).some(
      (shark) =>
        Math.abs(shark.x - x) + Math.abs(shark.y - y) <= SIGHT &&
        cellsSeenBy(level, shark).some((seen) => seen.x === x && seen.y === y),
    )
  );
}

/** A round trip visits each cell twice, once in each heading: that is the step which a turn costs. */
function patrol({ first, last, start }: Lane, steps: number): { place: number; outward: boolean } {
  const length = last - first + 1;
  const phase = (start - first + steps) % (2 * length);
  return phase < length
    ? { place: first + phase, outward: true }
    : { place: last - (phase - length), outward: false };
}
