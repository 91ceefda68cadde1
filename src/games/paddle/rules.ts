import { verifyRecord, type Verdict } from '../../engine/core/index.ts';
import { rules, type Options } from './domain/game.ts';

export { RecordError, type GameRecord, type Verdict } from '../../engine/core/index.ts';
export type { State } from './domain/court.ts';
export { rules, type Action, type Event, type Options } from './domain/game.ts';

/** Plays an untrusted record through the rules and returns how it really ends. Throws a `RecordError`. */
export function verify(record: unknown): Verdict<Options> {
  return verifyRecord(rules, record);
}
