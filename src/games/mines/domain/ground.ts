import { BURIED_MINE } from './field.ts';
import type { Grid } from './grid.ts';

/** What lies under the covers: for each cell its digit or `BURIED_MINE`. */
export type Ground = string;

export function groundOf(grid: Grid, layout: readonly number[]): Ground {
  const signs: (number | string)[] = [...grid.numbers(layout)];
  for (const mine of layout) signs[mine] = BURIED_MINE;
  return signs.join('');
}

export function layoutOf(ground: Ground): number[] {
  const layout: number[] = [];
  for (let cell = 0; cell < ground.length; cell++) if (ground[cell] === BURIED_MINE) layout.push(cell);
  return layout;
}

/** The cells that open together with `cells`: a zero takes along those neighbours that `mayOpen`. */
export function flood(
  grid: Grid,
  ground: Ground,
  cells: readonly number[],
  mayOpen: (cell: number) => boolean = () => true,
): Set<number> {
  const opened = new Set(cells);
  for (const cell of opened) {
    if (ground[cell] !== '0') continue;
    for (const neighbour of grid.neighbours(cell)) if (mayOpen(neighbour)) opened.add(neighbour);
  }
  return opened;
}

/** Each opening as its cells, numbers included. The first of them is a zero. */
export function openingsOf(grid: Grid, ground: Ground): number[][] {
  const seen = new Uint8Array(grid.size);
  const openings: number[][] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    if (ground[cell] !== '0' || seen[cell]) continue;
    const opening = [...flood(grid, ground, [cell])];
    for (const member of opening) seen[member] = 1;
    openings.push(opening);
  }
  return openings;
}

/** The fewest clicks that clear a board without chords, whose number is its 3BV. */
export interface Clicks {
  openings: number[][];
  /** The safe cells outside them. */
  singles: number[];
}

export function clicksOf(grid: Grid, ground: Ground): Clicks {
  const openings = openingsOf(grid, ground);
  const inside = new Uint8Array(grid.size);
  for (const opening of openings) for (const cell of opening) inside[cell] = 1;
  const singles: number[] = [];
  for (let cell = 0; cell < grid.size; cell++)
    if (!inside[cell] && ground[cell] !== BURIED_MINE) singles.push(cell);
  return { openings, singles };
}

export function countClicks({ openings, singles }: Clicks): number {
  return openings.length + singles.length;
}

/** A click is solved when all that it would open `isOpen`. */
export function solvedClicks({ openings, singles }: Clicks, isOpen: (cell: number) => boolean): Clicks {
  return { openings: openings.filter((opening) => opening.every(isOpen)), singles: singles.filter(isOpen) };
}
