import type { GenericSchema } from 'valibot';

/** Checks untrusted data and gives it a type. */
export type Schema<Value> = GenericSchema<unknown, Value>;

export type Emit<Event> = (event: Event) => void;

export interface Outcome {
  won: boolean;
  score: number;
  /** Further figures that belong to the result, such as the level reached. */
  details?: Record<string, number>;
}

/** A game's rules: deterministic, and free of screen, clock and language. */
export interface Rules<Options, State, Action, Event> {
  /** Names the game in records and in storage. */
  id: string;
  /** Rises whenever old saves or records would play out differently. */
  version: number;
  /** Become menu entries and score tables. The first is the default. */
  presets: Record<string, Options>;
  /** Options and actions are JSON. Whatever passes these must be safe to hand to `start` and `apply`. */
  schemas: { options: Schema<Options>; action: Schema<Action> };
  start(options: Options, seed: number): State;
  /**
   * Returns `undefined` to refuse the action. Turn-based rules return a new state and leave the old one
   * alone; real-time rules may change the state and return it.
   */
  apply(state: State, action: Action, emit: Emit<Event>): State | undefined;
  outcome(state: State): Outcome | undefined;
  /**
   * Turn-based rules that generate their position return options that spell it out, so that stored games
   * open quickly and outlive any change to the generator.
   */
  pin?(options: Options, state: State): Options;
  realtime?: Realtime<State, Event>;
}

export interface Realtime<State, Event> {
  /** Ticks a second. */
  hz: number;
  /** Advances the state in place by one fixed step. */
  tick(state: State, emit: Emit<Event>): void;
  /** Needed only where the state is not plain JSON, or holds caches that are not worth storing. */
  snapshot?: { save(state: State): unknown; load(saved: unknown): State };
}

export function ignoreEvent(): void {}
