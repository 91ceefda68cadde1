import { verifyRecord, type Verdict } from '../../engine/core/index.ts';
import { rules, type Options } from './domain/game.ts';

export {
  LevelError,
  RecordError,
  type GameRecord,
  type LevelProblem,
  type Verdict,
} from '../../engine/core/index.ts';
export { rules, type Action, type Options } from './domain/game.ts';
export { parseLevel, type Level } from './domain/level.ts';
export { pilot } from './domain/pilot.ts';
export type { Event, State } from './domain/state.ts';

/** Plays an untrusted record through the rules and returns how it really ends. Throws a `RecordError`. */
export function verify(record: unknown): Verdict<Options> {
  return verifyRecord(rules, record);
}
