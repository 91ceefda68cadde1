import { atOnce, verifyRecord, type Verdict } from '../../engine/core/index.ts';
import type { Field } from './domain/field.ts';
import { rules } from './domain/game.ts';
import { gridOf } from './domain/grid.ts';
import { clicksOf, countClicks, groundOf } from './domain/ground.ts';
import { explain, type Hint } from './domain/hints.ts';
import { computeOdds } from './domain/odds.ts';
import type { Options } from './domain/options.ts';

export { RecordError, type GameRecord, type Verdict } from '../../engine/core/index.ts';
export { BoardError, generateBoard, type BoardFault, type BoardRequest } from './domain/board.ts';
export { readCode, writeCode } from './domain/code.ts';
export { dailyOptions } from './domain/daily.ts';
export type { Action, Event, State } from './domain/game.ts';
export { ImportError, type GivenBoard, type ImportFault } from './domain/given.ts';
export { readMbf, writeMbf } from './domain/mbf.ts';
export { rules, type Field, type Hint, type Options };

/** Plays an untrusted record through the rules and returns how it really ends. Throws a `RecordError`. */
export function verify(record: unknown): Verdict<Options> {
  return verifyRecord(rules, record);
}

/** The steps of the simplest argument that ends in a safe cell. */
export function hints(field: Field, mines: number): Hint[] {
  return atOnce(explain(field, mines));
}

/** Each cell's exact chance of a mine, or nothing where the numbers are too tangled to count. */
export function probabilities(field: Field, mines: number): Float64Array | undefined {
  return atOnce(computeOdds(field, mines));
}

/** The fewest clicks that clear a board without chords. */
export function measure3BV(board: { width: number; height: number; layout: number[] }): number {
  const grid = gridOf(board);
  return countClicks(clicksOf(grid, groundOf(grid, board.layout)));
}
