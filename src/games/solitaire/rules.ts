import { verifyRecord, type Verdict } from '../../engine/core/index.ts';
import { rules, type Options } from './domain/game.ts';

export { RecordError, type GameRecord, type Verdict } from '../../engine/core/index.ts';
export type { Card } from './domain/cards.ts';
export { DealError, type Deal } from './domain/deal.ts';
export { rules, type Action, type Event, type Options, type State } from './domain/game.ts';
export type { Move, Position } from './domain/position.ts';
export { solve, type Solution, type SolveOptions } from './domain/solver/solve.ts';

/** Plays an untrusted record through the rules and returns how it really ends. Throws a `RecordError`. */
export function verify(record: unknown): Verdict<Options> {
  return verifyRecord(rules, record);
}
