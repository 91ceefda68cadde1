import * as v from 'valibot';
import {
  createBat,
  createRandom,
  integer,
  levelTexts,
  moveBat,
  steerBat,
  steeringSchema,
  type Emit,
  type Rules,
  type Steering,
} from '../../../engine/core/index.ts';
import { launchBalls, moveBalls, servedBall } from './balls.ts';
import { bricksUntilCapsule } from './damage.ts';
import { FIELD, FRAME, HZ, PADDLE } from './field.ts';
import { parseLevel, type Level } from './level.ts';
import { builtInLevels } from './levels.ts';
import { fireLaser, runPowers } from './powers.ts';
import { paddleBox, type Event, type State, type Turn } from './state.ts';
import { breakableBricks } from './wall.ts';

export interface Options {
  /** The ball's speed in per cent. */
  pace: number;
  /** Texts that replace the built-in levels. */
  levels?: string[];
}

export type Action = Steering | { type: 'launch' } | { type: 'fire'; on: boolean };

const LIVES = 3;
/** In units a second. */
export const KEY_SPEED = 620;
const POINTER_SPEED = 3000;
const SERVE_SPEED = { first: 290, gainALevel: 7, highest: 370 };
const BONUS = { level: 500, life: 1000 };
const RESPITE = 0.9 * HZ;
/** The last bricks of a level: a share of them all, but no more than a few. */
const FINALE = { share: 0.1, most: 8 };

export const rules: Rules<Options, State, Action, Event> = {
  id: 'bricks',
  version: 1,
  presets: { classic: { pace: 100 }, relaxed: { pace: 75 }, turbo: { pace: 135 } },
  schemas: {
    options: v.object({ pace: integer(25, 400), levels: v.optional(levelTexts) }),
    action: v.union([
      steeringSchema(FIELD.width),
      v.object({ type: v.literal('launch') }),
      v.object({ type: v.literal('fire'), on: v.boolean() }),
    ]),
  },

  start({ pace, levels: texts = builtInLevels }, seed) {
    const levels = texts.map(parseLevel);
    const random = createRandom(seed);
    const paddle = createBat(FIELD.width / 2);
    return {
      ...freshWall(levels[0]!),
      ...freshTurn(1, paddle.position),
      levels,
      levelNumber: 1,
      nextCapsule: bricksUntilCapsule(random),
      pace,
      paddle,
      firing: false,
      lives: LIVES,
      score: 0,
      random: random.state(),
    };
  },

  apply(state, action, emit) {
    if (action.type === 'launch') return launchBalls(state, emit) ? state : undefined;
    if (action.type !== 'fire') return steerBat(state.paddle, action) ? state : undefined;
    if (action.on === state.firing) return undefined;
    state.firing = action.on;
    // A tap can begin and end between two ticks.
    if (action.on) fireLaser(state, emit);
    return state;
  },

  outcome: ({ lives, bricksLeft, score, levelNumber }) =>
    lives === 0 || bricksLeft === 0
      ? { won: bricksLeft === 0, score, details: { level: levelNumber } }
      : undefined,

  realtime: { hz: HZ, tick },
};

function freshWall({ rows }: Level): Pick<State, 'rows' | 'bricksLeft' | 'finale'> {
  const bricksLeft = breakableBricks(rows).length;
  return { rows, bricksLeft, finale: Math.min(FINALE.most, Math.floor(bricksLeft * FINALE.share)) };
}

function freshTurn(levelNumber: number, paddleX: number): Turn {
  return {
    balls: [servedBall(paddleX)],
    capsules: [],
    shots: [],
    powers: { wide: 0, slow: 0, catch: 0, laser: 0, fire: 0 },
    speed: Math.min(SERVE_SPEED.highest, SERVE_SPEED.first + SERVE_SPEED.gainALevel * (levelNumber - 1)),
    chain: 0,
    drought: 0,
    reload: 0,
    respite: 0,
  };
}

function tick(state: State, emit: Emit<Event>): void {
  if (state.respite === 0) runPowers(state, emit);
  const low = FRAME + paddleBox(state).width / 2;
  moveBat(state.paddle, {
    low,
    high: FIELD.width - low,
    steerSpeed: KEY_SPEED / HZ,
    followSpeed: POINTER_SPEED / HZ,
  });
  if (state.respite > 0) {
    if (--state.respite === 0) state.balls = [servedBall(state.paddle.position)];
    return;
  }
  moveBalls(state, emit);
  if (state.bricksLeft === 0) finishLevel(state, emit);
  else if (state.balls.length === 0) loseLife(state, emit);
}

function finishLevel(state: State, emit: Emit<Event>): void {
  const next = state.levels[state.levelNumber];
  state.score += BONUS.level + (next ? 0 : BONUS.life * state.lives);
  if (next) Object.assign(state, freshWall(next), freshTurn(++state.levelNumber, state.paddle.position));
  emit({ type: 'level-done' });
}

function loseLife(state: State, emit: Emit<Event>): void {
  const { position } = state.paddle;
  Object.assign(state, freshTurn(state.levelNumber, position), { balls: [], respite: RESPITE });
  state.lives--;
  emit({ type: 'life-lost', at: { x: position, y: PADDLE.top } });
}
