import * as v from 'valibot';
import { hashText, type Emit, type GameRecord, type TimedAction } from '../core/index.ts';
import { ticksToTime } from '../core/record.ts';
import type { AnyRules, Match } from '../session/match.ts';

const savedMatch = v.object({ version: v.number(), checksum: v.number(), json: v.string() });

const SAVE_OPENING = '{"actions":[';

interface Progress {
  options: unknown;
  seed: number;
  state: unknown;
  ticks: number;
  actions: TimedAction<unknown>[];
}

/** A real-time match. Its time is its ticks. */
export class TickMatch implements Match {
  readonly options: unknown;
  readonly seed: number;
  state: unknown;
  private ticks: number;
  private readonly rules: AnyRules;
  private readonly actions: TimedAction<unknown>[];
  /** The beginning of a save, up to the last action that one has held. */
  private written = { count: 0, json: SAVE_OPENING, checksum: hashText(SAVE_OPENING) };

  private constructor(rules: AnyRules, progress: Progress) {
    this.rules = rules;
    this.options = progress.options;
    this.seed = progress.seed;
    this.state = progress.state;
    this.ticks = progress.ticks;
    this.actions = progress.actions;
  }

  static start(rules: AnyRules, options: unknown, seed: number): TickMatch {
    return new TickMatch(rules, { options, seed, state: rules.start(options, seed), ticks: 0, actions: [] });
  }

  /** Version and checksum vouch for the state, so no game needs a schema for all of its own. */
  static restore(rules: AnyRules, data: unknown): TickMatch {
    const { version, checksum, json } = v.parse(savedMatch, data);
    if (version !== rules.version || checksum !== hashText(json)) throw new Error('Unusable save');
    const progress = JSON.parse(json) as Progress;
    const state = rules.realtime?.snapshot?.load(progress.state) ?? progress.state;
    return new TickMatch(rules, { ...progress, state });
  }

  get moves(): number {
    return this.actions.length;
  }

  get underWay(): boolean {
    return this.ticks > 0;
  }

  time(): number {
    return ticksToTime(this.ticks, this.rules.realtime!.hz);
  }

  act(action: unknown, emit: Emit<unknown>): boolean {
    const next = this.rules.apply(this.state, action, emit);
    if (next === undefined) return false;
    this.state = next;
    this.actions.push([this.ticks, action]);
    return true;
  }

  tick(emit: Emit<unknown>): void {
    this.rules.realtime!.tick(this.state, emit);
    this.ticks++;
  }

  record(): GameRecord {
    const { options, seed, actions, ticks, rules } = this;
    return {
      format: 1,
      game: rules.id,
      version: rules.version,
      options,
      seed,
      actions: [...actions],
      end: ticks,
    };
  }

  save(): unknown {
    const { options, seed, ticks, rules } = this;
    const state = rules.realtime?.snapshot?.save(this.state) ?? this.state;
    const rest = JSON.stringify({ options, seed, state, ticks } satisfies Omit<Progress, 'actions'>);
    const { json, checksum } = this.writeNewActions();
    const ending = `],${rest.slice(1)}`;
    return { version: rules.version, checksum: hashText(ending, checksum), json: json + ending };
  }

  /** A pointer acts on every frame, and writing all its actions for each save would cost frames. */
  private writeNewActions(): { json: string; checksum: number } {
    const { count, json, checksum } = this.written;
    const fresh = JSON.stringify(this.actions.slice(count)).slice(1, -1);
    const more = count > 0 && fresh ? `,${fresh}` : fresh;
    this.written = { count: this.actions.length, json: json + more, checksum: hashText(more, checksum) };
    return this.written;
  }
}
