import * as v from 'valibot';
import {
  levelTexts,
  withSymbol,
  type Direction,
  type Emit,
  type Point,
  type Rules,
} from '../../../engine/core/index.ts';
import { DIRECTIONS, isOpen, neighbour, parseLevel, PEARL, WATER, type Level } from './level.ts';
import { builtInLevels } from './levels.ts';
import { isDangerous, stepsAfter, TICKS_PER_STEP } from './sharks.ts';

export const HZ = 20;
const LIVES = 3;

export interface Options {
  /** Level texts that replace the built-in ones. */
  levels?: string[];
}

export type Action = Direction;

export type Event =
  { type: 'swam' | 'pearl' | 'caught'; at: Point } | { type: 'level-done'; level: number; ticks: number };

export interface Diver extends Point {
  heading: Direction;
}

/** Everything that starts afresh with each level. */
interface Stage {
  level: Level;
  /** The level's rows without the pearls that have been collected. */
  rows: readonly string[];
  pearlsLeft: number;
  diver: Diver;
  /** Since the level began. */
  ticks: number;
}

export interface State extends Stage {
  options: Options;
  /** Counted from 1. */
  levelNumber: number;
  pearls: number;
  lives: number;
}

export const rules: Rules<Options, State, Action, Event> = {
  id: 'diver',
  version: 1,
  presets: { standard: {} },
  schemas: {
    options: v.strictObject({ levels: v.optional(levelTexts) }),
    action: v.picklist(DIRECTIONS),
  },

  start(options) {
    // A broken level is refused now, not when the player gets there.
    options.levels?.forEach(parseLevel);
    return { options, levelNumber: 1, pearls: 0, lives: LIVES, ...stage(levelsOf(options)[0]!) };
  },

  apply(state, heading, emit) {
    const at = neighbour(state.diver, heading);
    if (!isOpen(state.rows, at)) return undefined;
    state.diver = { ...at, heading };
    emit({ type: 'swam', at });
    if (state.rows[at.y]![at.x] === PEARL) collect(state, at, emit);
    if (state.pearlsLeft > 0) faceSharks(state, emit);
    else finishLevel(state, emit);
    return state;
  },

  outcome({ lives, pearlsLeft, pearls, levelNumber }) {
    if (lives > 0 && pearlsLeft > 0) return undefined;
    return { won: lives > 0, score: pearls, details: { level: levelNumber } };
  },

  realtime: {
    hz: HZ,
    tick(state, emit) {
      state.ticks++;
      if (state.ticks % TICKS_PER_STEP === 0) faceSharks(state, emit);
    },
  },
};

function levelsOf(options: Options): readonly string[] {
  return options.levels ?? builtInLevels;
}

function stage(text: string): Stage {
  const level = parseLevel(text);
  return { level, rows: level.rows, pearlsLeft: level.pearls, diver: onBoat(level), ticks: 0 };
}

function onBoat(level: Level): Diver {
  return { ...level.boat, heading: 'right' };
}

function collect(state: State, at: Point, emit: Emit<Event>): void {
  state.rows = withSymbol(state.rows, at, WATER);
  state.pearlsLeft--;
  state.pearls++;
  emit({ type: 'pearl', at });
}

function faceSharks(state: State, emit: Emit<Event>): void {
  const at = { x: state.diver.x, y: state.diver.y };
  if (!isDangerous(state.level, stepsAfter(state.ticks), at)) return;
  state.lives--;
  state.diver = onBoat(state.level);
  emit({ type: 'caught', at });
}

function finishLevel(state: State, emit: Emit<Event>): void {
  emit({ type: 'level-done', level: state.levelNumber, ticks: state.ticks });
  const next = levelsOf(state.options)[state.levelNumber];
  if (next !== undefined) Object.assign(state, stage(next), { levelNumber: state.levelNumber + 1 });
}
