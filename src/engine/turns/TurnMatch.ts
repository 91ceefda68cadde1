import * as v from 'valibot';
import { clamp, integer, type Emit, type GameRecord } from '../core/index.ts';
import type { Clock } from '../services/services.ts';
import { inSlices } from '../services/slices.ts';
import type { AnyRules, Match } from '../session/match.ts';
import { Timeline } from './Timeline.ts';

const savedMatch = v.object({ record: v.unknown(), options: v.unknown(), moves: v.number() });

/** A turn-based match. Its clock starts with the first action and is read from timestamps. */
export class TurnMatch implements Match {
  readonly options: unknown;
  readonly seed: number;
  state: unknown;
  moves: number;
  private readonly rules: AnyRules;
  private readonly clock: Clock;
  private readonly timeline: Timeline;
  private elapsed = 0;
  private runningSince: number | undefined;

  constructor(rules: AnyRules, clock: Clock, options: unknown, seed: number, timeline?: Timeline) {
    this.rules = rules;
    this.clock = clock;
    this.options = options;
    this.seed = seed;
    this.timeline = timeline ?? new Timeline(rules, rules.start(options, seed));
    this.moves = this.timeline.actions.length;
    this.state = this.timeline.stateAt(this.moves);
  }

  static async restore(rules: AnyRules, clock: Clock, data: unknown): Promise<TurnMatch> {
    const saved = v.parse(savedMatch, data);
    const [timeline, { seed, actions, end }] = await inSlices(Timeline.of(rules, saved.record));
    const match = new TurnMatch(rules, clock, v.parse(rules.schemas.options, saved.options), seed, timeline);
    match.travel(v.parse(integer(0, actions.length), saved.moves) - actions.length);
    match.elapsed = end;
    return match;
  }

  get underWay(): boolean {
    return this.timeline.actions.length > 0;
  }

  get canRedo(): boolean {
    return this.moves < this.timeline.actions.length;
  }

  time(): number {
    return (
      this.elapsed + (this.runningSince === undefined ? 0 : Math.round(this.clock.now() - this.runningSince))
    );
  }

  setRunning(running: boolean): void {
    if (running === (this.runningSince !== undefined)) return;
    this.elapsed = this.time();
    this.runningSince = running ? this.clock.now() : undefined;
  }

  act(action: unknown, emit: Emit<unknown>): boolean {
    const time = this.time();
    const next = this.rules.apply(this.state, action, emit);
    if (next === undefined) return false;
    this.timeline.branch(this.moves++, [time, action], next);
    this.state = next;
    if (this.rules.outcome(next)) [this.elapsed, this.runningSince] = [time, undefined];
    return true;
  }

  /** Goes back or forward as far as it can. Tells whether it moved. */
  travel(steps: number): boolean {
    const moves = clamp(this.moves + steps, 0, this.timeline.actions.length);
    if (moves === this.moves) return false;
    this.moves = moves;
    this.state = this.timeline.stateAt(moves);
    return true;
  }

  past(steps: number): unknown {
    return steps > this.moves ? undefined : this.timeline.stateAt(this.moves - steps);
  }

  record(): GameRecord {
    const { id: game, version } = this.rules;
    const actions = this.timeline.actions.slice(0, this.moves);
    return { format: 1, game, version, options: this.options, seed: this.seed, actions, end: this.time() };
  }

  /** The record with its starting position spelled out. */
  pinnedRecord(moves: number = this.moves): GameRecord {
    const state = moves === this.moves ? this.state : this.timeline.stateAt(moves);
    const options = this.rules.pin?.(this.options, state) ?? this.options;
    return { ...this.record(), options, actions: this.timeline.actions.slice(0, moves) };
  }

  save(): unknown {
    return {
      record: this.pinnedRecord(this.timeline.actions.length),
      options: this.options,
      moves: this.moves,
    };
  }
}
