import { verifyRecord, type Verdict } from '../../engine/core/index.ts';
import { rules } from './domain/game.ts';
import type { Options } from './domain/state.ts';

export {
  LevelError,
  RecordError,
  type GameRecord,
  type LevelProblem,
  type Verdict,
} from '../../engine/core/index.ts';
export { parseLevel, type Level } from './domain/level.ts';
export { pilot } from './domain/pilot.ts';
export { rules } from './domain/game.ts';
export { findRoute } from './domain/search.ts';
export type { Action, Event, Options, State } from './domain/state.ts';

/** Plays an untrusted record through the rules and returns how it really ends. Throws a `RecordError`. */
export function verify(record: unknown): Verdict<Options> {
  return verifyRecord(rules, record);
}
