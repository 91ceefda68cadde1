import { ignoreEvent, RecordError, type GameRecord, type Steps, type TimedAction } from '../core/index.ts';
import { parseRecord } from '../core/record.ts';
import type { AnyRules } from '../session/match.ts';

/** Keeping every state of a large board would take gigabytes; those between are worked out again. */
const CHECKPOINT_EVERY = 32;

/** A line of play in which any position can be visited: for undo, redo and seeking in a replay. */
export class Timeline {
  readonly actions: TimedAction<unknown>[] = [];
  private readonly rules: AnyRules;
  private readonly checkpoints: unknown[];
  private visited: { moves: number; state: unknown };

  constructor(rules: AnyRules, start: unknown) {
    this.rules = rules;
    this.checkpoints = [start];
    this.visited = { moves: 0, state: start };
  }

  /** Checks an untrusted record and plays it through. Throws a `RecordError`. */
  static *of(rules: AnyRules, data: unknown): Steps<[Timeline, GameRecord]> {
    const record = yield* parseRecord(rules, data);
    const timeline = new Timeline(rules, rules.start(record.options, record.seed));
    for (const entry of record.actions) {
      timeline.branch(timeline.actions.length, entry, timeline.after(timeline.visited.state, entry));
      yield;
    }
    return [timeline, record];
  }

  stateAt(moves: number): unknown {
    const checkpoint = Math.floor(moves / CHECKPOINT_EVERY);
    let { moves: at, state } = this.visited;
    if (at > moves || at < checkpoint * CHECKPOINT_EVERY) {
      [at, state] = [checkpoint * CHECKPOINT_EVERY, this.checkpoints[checkpoint]];
    }
    for (; at < moves; at++) state = this.after(state, this.actions[at]!);
    this.visited = { moves, state };
    return state;
  }

  /** Adds an action after so many others, and drops those that followed them. */
  branch(moves: number, entry: TimedAction<unknown>, result: unknown): void {
    this.actions.length = moves;
    this.checkpoints.length = Math.floor(moves / CHECKPOINT_EVERY) + 1;
    if (this.actions.push(entry) % CHECKPOINT_EVERY === 0) this.checkpoints.push(result);
    this.visited = { moves: moves + 1, state: result };
  }

  private after(state: unknown, [, action]: TimedAction<unknown>): unknown {
    const next = this.rules.apply(state, action, ignoreEvent);
    if (next === undefined) throw new RecordError('illegal');
    return next;
  }
}
