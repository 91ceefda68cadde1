import type { Emit, GameRecord, Rules } from '../core/index.ts';

export type AnyRules = Rules<unknown, unknown, unknown, unknown>;

/** One game from its start: the rules' state, with the time and the actions that led to it. */
export interface Match {
  readonly options: unknown;
  readonly seed: number;
  readonly state: unknown;
  readonly moves: number;
  /** Whether there is anything to lose yet. */
  readonly underWay: boolean;
  /** Game time in milliseconds. */
  time(): number;
  /** Tells whether the rules accepted the action. */
  act(action: unknown, emit: Emit<unknown>): boolean;
  record(): GameRecord;
  /** JSON from which the match can be restored. */
  save(): unknown;
}
