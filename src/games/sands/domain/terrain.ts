import { clamp, type Box, type Point, type Size } from '../../../engine/core/index.ts';
import type { State } from './state.ts';

export const MAX_SIDE = 256;

/** Crystal lies on sand. */
export const Ground = { sand: 0, dunes: 1, rock: 2, cliff: 3 } as const;

export const THIN_CRYSTAL = 150;
export const THICK_CRYSTAL = 400;

export function isInside({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The index of the cell that holds a point inside the map. */
export function cellAt({ width }: Size, x: number, y: number): number {
  return (y | 0) * width + (x | 0);
}

/** The cell of the map that is nearest to any point, in whole numbers. */
export function cellNear({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
}

export function cellMiddle({ width }: Size, cell: number): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/** The cells of a box, grown by a margin, that lie inside the map. */
export function cellsOf(map: Size, box: Box, margin = 0): number[] {
  const cells: number[] = [];
  for (let y = box.y - margin; y < box.y + box.height + margin; y++) {
    for (let x = box.x - margin; x < box.x + box.width + margin; x++) {
      if (isInside(map, x, y)) cells.push(cellAt(map, x, y));
    }
  }
  return cells;
}

/** Whether a vehicle can be at this point. */
export function isOpen(state: State, x: number, y: number): boolean {
  if (!isInside(state, x, y)) return false;
  const cell = cellAt(state, x, y);
  return state.ground[cell] !== Ground.cliff && state.cache.occupant[cell] === 0;
}

/** The accepted cell that is nearest to a cell as the crow flies, or -1 if there is none within reach. */
export function nearestCell(
  { width, height }: Size,
  from: number,
  accepts: (cell: number) => boolean,
  reach = Math.max(width, height),
): number {
  const fromX = from % width;
  const fromY = Math.floor(from / width);
  let best = -1;
  let lowest = Infinity;
  for (let ring = 0; ring <= reach && ring * ring < lowest; ring++) {
    for (let y = Math.max(0, fromY - ring); y <= Math.min(height - 1, fromY + ring); y++) {
      const step = Math.abs(y - fromY) === ring ? 1 : 2 * ring;
      for (let x = fromX - ring; x <= fromX + ring; x += step) {
        const square = (x - fromX) * (x - fromX) + (y - fromY) * (y - fromY);
        if (square >= lowest || x < 0 || x >= width || !accepts(y * width + x)) continue;
        best = y * width + x;
        lowest = square;
      }
    }
  }
  return best;
}
