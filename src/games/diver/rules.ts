import { verifyRecord, type Verdict } from '../../engine/core/index.ts';
import { rules, type Options } from './domain/game.ts';

export {
  LevelError,
  RecordError,
  type GameRecord,
  type LevelProblem,
  type Verdict,
} from '../../engine/core/index.ts';
export { parseLevel, type Level } from './domain/level.ts';
export { rules, type Action, type Event, type Options, type State } from './domain/game.ts';
export { pilot } from './domain/pilot.ts';

/** Plays an untrusted record through the rules and returns how it really ends. Throws a `RecordError`. */
export function verify(record: unknown): Verdict<Options> {
  return verifyRecord(rules, record);
}
