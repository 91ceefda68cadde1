import type { Size } from '../../../engine/core/index.ts';
import { gridOf } from './grid.ts';
import { groundOf, openingsOf } from './ground.ts';
import type { Options } from './options.ts';
import { OPEN, Solver } from './solver.ts';

/** A board that is spelled out, ready to be played or passed on. */
export type GivenBoard = Required<Options>;

export type ImportFault =
  | 'truncated'
  | 'trailing'
  | 'size'
  | 'no-mines'
  | 'no-room'
  | 'outside'
  | 'twice'
  | 'too-long'
  | 'not-a-code'
  | 'damaged';

export class ImportError extends Error {
  override readonly name = 'ImportError';
  readonly code: ImportFault;

  constructor(code: ImportFault) {
    super(code);
    this.code = code;
  }
}

/** Finds out whether the board is fair. Without a start, it takes the one from which logic gets furthest. */
export function givenBoard({ width, height }: Size, layout: number[], start?: number): GivenBoard {
  const grid = gridOf({ width, height });
  if (layout.length === 0) throw new ImportError('no-mines');
  if (layout.length === grid.size) throw new ImportError('no-room');
  const ground = groundOf(grid, layout);
  const numbers = grid.numbers(layout);
  const starts = start === undefined ? openingsOf(grid, ground).map(([zero]) => zero!) : [start];
  if (starts.length === 0) starts.push(ground.search(/\d/));

  const tried: Solver[] = [];
  let best = { start: starts[0]!, unknown: Infinity };
  // Each try walks the board, so a huge one with thousands of openings gets a limited number.
  for (const cell of starts) {
    if (best.unknown === 0 || tried.length * grid.size > 1_000_000) break;
    if (tried.some((solver) => solver.known[cell] === OPEN)) continue;
    const solver = new Solver(grid, numbers, layout.length);
    solver.set(cell, OPEN);
    solver.play();
    tried.push(solver);
    const unknown = solver.isFinished() ? 0 : solver.unknownCells;
    if (unknown < best.unknown) best = { start: cell, unknown };
  }
  return { width, height, mines: layout.length, fair: best.unknown === 0, start: best.start, layout };
}
