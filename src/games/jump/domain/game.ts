import * as v from 'valibot';
import { integer, levelTexts, type Emit, type Rules } from '../../../engine/core/index.ts';
import { parseLevel } from './level.ts';
import { centreOf, encounter } from './encounters.ts';
import { heroAt, moveHero, notePresses } from './hero.ts';
import { builtInLevels } from './levels.ts';
import type { Action, Event, Options, State, Stage } from './state.ts';
import { TILE } from './tiles.ts';

export const HZ = 60;
export const LIVES = 3;
export const LOST_TICKS = 50;
const BLINKS = 3;
const BLINK_TICKS = 36;
const LEVEL_POINTS = 500;
/** Each second under this time adds to the level's points. */
const BONUS_SECONDS = 100;
const POINTS_PER_SECOND = 5;

export const rules: Rules<Options, State, Action, Event> = {
  id: 'jump',
  version: 1,
  presets: Object.fromEntries(builtInLevels.map((_, index) => [`level-${index + 1}`, { level: index + 1 }])),
  schemas: {
    options: v.strictObject({ level: integer(1, builtInLevels.length), levels: v.optional(levelTexts) }),
    action: v.strictObject({ run: v.picklist([-1, 0, 1]), jump: v.boolean(), drop: v.boolean() }),
  },

  start(options) {
    // A broken level is refused now, not when the player gets there.
    options.levels?.forEach(parseLevel);
    const levels = levelsOf(options);
    const levelNumber = Math.min(options.level, levels.length);
    return {
      options,
      levelNumber,
      controls: { run: 0, jump: false, drop: false },
      lives: LIVES,
      coins: 0,
      score: 0,
      won: false,
      ...stage(levels[levelNumber - 1]!),
    };
  },

  apply(state, controls) {
    notePresses(state.hero, state.controls, controls);
    state.controls = controls;
    return state;
  },

  outcome({ won, lives, lostTicks, score, levelNumber, coins }) {
    if (!won && (lives > 0 || lostTicks > 0)) return undefined;
    return { won, score, details: { level: levelNumber, coins } };
  },

  realtime: { hz: HZ, tick },
};

function levelsOf(options: Options): readonly string[] {
  return options.levels ?? builtInLevels;
}

/** A hero who has just returned is hidden for the middle of each blink. */
export function isBlinkedOut({ shieldTicks }: State): boolean {
  const phase = shieldTicks % BLINK_TICKS;
  return phase >= BLINK_TICKS / 3 && phase < (2 * BLINK_TICKS) / 3;
}

export function tick(state: State, emit: Emit<Event>): void {
  state.ticks++;
  if (state.lostTicks > 0) return awaitReturn(state);

  const { hero, level } = state;
  const motion = moveHero(hero, state.controls, level, state.ticks);
  if (motion) emit({ type: motion, at: { x: centreOf(hero).x, y: hero.previous.y + hero.height } });
  const harmed = encounter(state, emit) && state.shieldTicks === 0;
  state.shieldTicks = Math.max(0, state.shieldTicks - 1);

  if (hero.y >= level.height * TILE) loseLife(state, 'fell', emit);
  else if (harmed) loseLife(state, 'hurt', emit);
  else if (hero.x >= level.width * TILE) finishLevel(state, emit);
}

function stage(text: string): Stage {
  const level = parseLevel(text);
  return {
    level,
    rows: level.rows,
    hero: heroAt(level.start),
    checkpoint: level.start,
    stomped: {},
    lostTicks: 0,
    shieldTicks: 0,
    ticks: 0,
  };
}

function loseLife(state: State, cause: 'fell' | 'hurt', emit: Emit<Event>): void {
  const { hero } = state;
  state.lives--;
  state.lostTicks = LOST_TICKS;
  hero.previous = { x: hero.x, y: hero.y };
  emit({ type: cause, at: centreOf(hero) });
}

function awaitReturn(state: State): void {
  state.lostTicks--;
  if (state.lostTicks > 0 || state.lives === 0) return;
  state.hero = heroAt(state.checkpoint);
  state.shieldTicks = BLINKS * BLINK_TICKS;
}

function finishLevel(state: State, emit: Emit<Event>): void {
  const spareSeconds = Math.max(0, BONUS_SECONDS - Math.ceil(state.ticks / HZ));
  state.score += LEVEL_POINTS + spareSeconds * POINTS_PER_SECOND;
  emit({ type: 'level-done', level: state.levelNumber, ticks: state.ticks });
  const next = levelsOf(state.options)[state.levelNumber];
  if (next === undefined) state.won = true;
  else Object.assign(state, stage(next), { levelNumber: state.levelNumber + 1 });
}
