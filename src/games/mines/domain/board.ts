import { createRandom, type Point, type Size } from '../../../engine/core/index.ts';
import { gridOf } from './grid.ts';
import { Workshop } from './workshop.ts';

export const MAX_SIDE = 200;

export interface Dimensions extends Size {
  mines: number;
}

export interface BoardRequest extends Dimensions {
  seed: number;
  /** The first cell to be opened. It and its neighbours get no mine. */
  start: Point;
  /** `false` gives a classic board, which may need guesses. */
  fair?: boolean;
}

export type BoardFault = 'size' | 'seed' | 'start' | 'mines' | 'too-dense' | 'two-wide' | 'not-found';

const REASONS: Record<BoardFault, string> = {
  size: `width and height must be whole numbers from 1 to ${MAX_SIDE}`,
  seed: 'the seed must be a number',
  start: 'the start must be a cell of the board',
  mines: 'mines must be a whole number that leaves the start and its neighbours free',
  'too-dense': 'too many mines for a board that needs no guess',
  'two-wide': 'an odd number of mines on a board two cells wide needs a guess',
  'not-found': 'found no board that needs no guess',
};

export class BoardError extends Error {
  override readonly name = 'BoardError';
  readonly code: BoardFault;

  constructor(code: BoardFault) {
    super(REASONS[code]);
    this.code = code;
  }
}

/** The most mines that leave room for an opening wherever the first click falls. */
export function maxMines({ width, height }: Size): number {
  return width * height - Math.min(3, width) * Math.min(3, height);
}

/** Beyond 40% of the cells, fair boards are mostly solid blocks; on huge ones repairs settle up to a third. */
export function maxFairMines({ width, height }: Size): number {
  const cells = width * height;
  return Math.floor(Math.max(10, Math.min(4000, (cells * 2) / 5), cells / 3));
}

/** Why no board of these dimensions can be promised to be fair, if there is a reason. */
export function whyUnfair(board: Dimensions): 'too-dense' | 'two-wide' | undefined {
  if (board.mines > maxFairMines(board)) return 'too-dense';
  // Some pair of cells then holds one mine, and every number that sees one of them sees both.
  return Math.min(board.width, board.height) === 2 && board.mines % 2 === 1 ? 'two-wide' : undefined;
}

export function isWithin(value: number, low: number, high: number): boolean {
  return Number.isInteger(value) && value >= low && value <= high;
}

/**
 * Lays out a board that logic alone clears from `start`, and returns its mines as `y * width + x` in
 * rising order. The same request gives the same board everywhere. Throws a `BoardError`.
 */
export function generateBoard(request: BoardRequest): number[] {
  const { width, height, mines, seed, start, fair = true } = request;
  if (!isWithin(width, 1, MAX_SIDE) || !isWithin(height, 1, MAX_SIDE)) throw new BoardError('size');
  if (!isWithin(start.x, 0, width - 1) || !isWithin(start.y, 0, height - 1)) throw new BoardError('start');
  if (!Number.isFinite(seed)) throw new BoardError('seed');
  const grid = gridOf(request);
  const first = start.y * width + start.x;
  const startArea = [first, ...grid.neighbours(first)];
  if (!isWithin(mines, 0, grid.size - startArea.length)) throw new BoardError('mines');
  const fault = fair && whyUnfair(request);
  if (fault) throw new BoardError(fault);

  const random = createRandom(seed);
  // Effort is counted in attempts, not in time, so that every machine gives the same answer.
  for (let attempts = Math.min(20, 80_000 / grid.size); attempts > 0; attempts--) {
    const taken = new Set(startArea);
    while (taken.size < startArea.length + mines) taken.add(random.below(grid.size));
    const workshop = new Workshop(grid, [...taken].slice(startArea.length), startArea, random);
    if (!fair || workshop.makeFair()) return workshop.layout();
  }
  throw new BoardError('not-found');
}
