import * as v from 'valibot';
import { ignoreEvent, type Outcome, type Rules } from './rules.ts';
import { same } from './same.ts';
import { atOnce, type Steps } from './steps.ts';

const MAX_RECORD_ACTIONS = 1_000_000;
const MAX_REALTIME_SECONDS = 4 * 60 * 60;

/** The time is in milliseconds for a turn-based game and in ticks for a real-time one. */
export type TimedAction<Action> = [time: number, action: Action];

/** Everything needed to play a game again. Plain JSON. */
export interface GameRecord<Options = unknown, Action = unknown> {
  format: 1;
  game: string;
  version: number;
  options: Options;
  seed: number;
  actions: TimedAction<Action>[];
  /** When the record stops, in the unit of its actions. */
  end: number;
}

export interface Verdict<Options> extends Outcome {
  /** Game time in milliseconds. */
  time: number;
  options: Options;
  seed: number;
  /** The preset that has exactly these options, if one has. */
  preset: string | undefined;
}

export type RecordFault =
  'malformed' | 'too-large' | 'other-game' | 'other-version' | 'illegal' | 'unfinished';

export class RecordError extends Error {
  override readonly name = 'RecordError';
  readonly code: RecordFault;

  constructor(code: RecordFault) {
    super(code);
    this.code = code;
  }
}

/** Accepts the whole numbers from `low` to `high`. */
export function integer(low: number, high: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

const moment = integer(0, Number.MAX_SAFE_INTEGER);

const header = v.object({
  format: v.literal(1),
  game: v.string(),
  version: v.number(),
  options: v.unknown(),
  seed: integer(0, 0xffff_ffff),
  actions: v.custom<unknown[]>(Array.isArray),
  end: moment,
});

/** Checks the shape of an untrusted record without playing it, an action a step. Throws a `RecordError`. */
export function* parseRecord<Options, State, Action, Event>(
  rules: Rules<Options, State, Action, Event>,
  data: unknown,
): Steps<GameRecord<Options, Action>> {
  const record = parse(header, data);
  if (record.game !== rules.id) throw new RecordError('other-game');
  if (record.version !== rules.version) throw new RecordError('other-version');
  if (record.actions.length > MAX_RECORD_ACTIONS) throw new RecordError('too-large');

  const timedAction = v.strictTuple([moment, rules.schemas.action]);
  const actions: TimedAction<Action>[] = [];
  for (const entry of record.actions) {
    actions.push(parse(timedAction, entry));
    yield;
  }
  if (actions.some(([time], index) => time > (actions[index + 1]?.[0] ?? record.end))) {
    throw new RecordError('malformed');
  }
  return { ...record, options: parse(rules.schemas.options, record.options), actions };
}

/** Plays an untrusted record through the rules and returns how it really ends. Throws a `RecordError`. */
export function verifyRecord<Options, State, Action, Event>(
  rules: Rules<Options, State, Action, Event>,
  data: unknown,
): Verdict<Options> {
  const { options, seed, actions, end } = atOnce(parseRecord(rules, data));
  const { realtime } = rules;
  if (realtime && end > realtime.hz * MAX_REALTIME_SECONDS) throw new RecordError('too-large');

  let state = startOrRefuse(rules, options, seed);
  let ticks = 0;
  const runUntil = (time: number): void => {
    for (; realtime && ticks < time && !rules.outcome(state); ticks++) realtime.tick(state, ignoreEvent);
  };
  for (const [time, action] of actions) {
    runUntil(time);
    const next = rules.outcome(state) ? undefined : rules.apply(state, action, ignoreEvent);
    if (next === undefined) throw new RecordError('illegal');
    state = next;
  }
  runUntil(end);

  const outcome = rules.outcome(state);
  if (!outcome) throw new RecordError('unfinished');
  const preset = Object.keys(rules.presets).find((name) => same(rules.presets[name], options));
  const time = realtime ? ticksToTime(ticks, realtime.hz) : end;
  return { ...outcome, time, options, seed, preset };
}

export function ticksToTime(ticks: number, hz: number): number {
  return Math.round((ticks * 1000) / hz);
}

function parse<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new RecordError('malformed');
  return result.output;
}

function startOrRefuse<Options, State>(
  rules: { start(options: Options, seed: number): State },
  options: Options,
  seed: number,
): State {
  try {
    return rules.start(options, seed);
  } catch {
    // Options can have the right shape and still hold, say, a broken level.
    throw new RecordError('malformed');
  }
}
