import { verifyRecord, type Verdict } from '../../engine/core/index.ts';
import { rules, type Options } from './domain/index.ts';

export {
  LevelError,
  RecordError,
  type GameRecord,
  type LevelProblem,
  type Verdict,
} from '../../engine/core/index.ts';
export {
  parseLevel,
  roster,
  rules,
  type Action,
  type Event,
  type Level,
  type Options,
  type State,
} from './domain/index.ts';

/** Plays an untrusted record through the rules and returns how it really ends. Throws a `RecordError`. */
export function verify(record: unknown): Verdict<Options> {
  return verifyRecord(rules, record);
}
