import type { Box, Point } from '../../../engine/core/index.ts';

/** The side of a tile. Every length and speed in the rules is in these units, per tick. */
export const TILE = 16;

export const SYMBOLS = {
  air: '.',
  ground: '#',
  ledge: '=',
  spikes: '^',
  hangingSpikes: 'V',
  spring: '!',
  coin: 'O',
  checkpoint: 'C',
  start: 'S',
  beetle: 'B',
  wasp: 'W',
  platform: 'M',
  trackAcross: '-',
  trackUp: '|',
} as const;

/** Takes a checkpoint's place once it has been passed. No file holds it. */
export const RAISED_FLAG = '*';

/** The left edge is a wall, the last column goes on to the right, and above and below there is only air. */
export function symbolAt(rows: readonly string[], column: number, row: number): string {
  if (column < 0) return SYMBOLS.ground;
  const symbols = rows[row] ?? SYMBOLS.air;
  return symbols[Math.min(column, symbols.length - 1)]!;
}

export function isFloor(symbol: string): boolean {
  return symbol === SYMBOLS.ground || symbol === SYMBOLS.ledge;
}

export function tileOf(position: number): number {
  return Math.floor(position / TILE);
}

/** The cells that a box overlaps; one that it only touches is not among them. */
export function cellsUnder({ x, y, width, height }: Box): Point[] {
  const cells: Point[] = [];
  for (let row = tileOf(y); row * TILE < y + height; row++) {
    for (let column = tileOf(x); column * TILE < x + width; column++) cells.push({ x: column, y: row });
  }
  return cells;
}
