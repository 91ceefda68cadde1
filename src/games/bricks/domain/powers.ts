import { overlaps, type Box, type Emit, type Point, type Size } from '../../../engine/core/index.ts';
import { launchBalls, splitBalls } from './balls.ts';
import { hitBrick } from './damage.ts';
import { CAPSULE, FIELD, FRAME, HZ, PADDLE, SHOT } from './field.ts';
import { paddleBox, TIMED_POWERS, type Event, type State, type Power, type TimedPower } from './state.ts';
import { bricksIn } from './wall.ts';

/** In ticks. */
export const DURATIONS: Record<TimedPower, number> = {
  wide: 20 * HZ,
  slow: 12 * HZ,
  catch: 15 * HZ,
  laser: 8 * HZ,
  fire: 6 * HZ,
};

/** In units a tick. A shot moves less than its own length, so it cannot skip a brick. */
export const CAPSULE_SPEED = 1.25;
export const SHOT_SPEED = 6;

/** From each end of the paddle to its cannon. */
export const CANNON_INSET = 8;
const RELOAD_TIME = 0.4 * HZ;
const CAPSULE_POINTS = 50;
const MOST_LIVES = 6;

export function runPowers(state: State, emit: Emit<Event>): void {
  for (const power of TIMED_POWERS) state.powers[power] = Math.max(0, state.powers[power] - 1);
  state.reload = Math.max(0, state.reload - 1);
  if (state.firing) fireLaser(state, emit);
  moveCapsules(state, emit);
  moveShots(state, emit);
}

export function fireLaser(state: State, emit: Emit<Event>): void {
  if (state.powers.laser === 0 || state.reload > 0) return;
  const { x, width } = paddleBox(state);
  state.shots.push({ x: x + CANNON_INSET, y: PADDLE.top }, { x: x + width - CANNON_INSET, y: PADDLE.top });
  state.reload = RELOAD_TIME;
  emit({ type: 'shot' });
}

function moveCapsules(state: State, emit: Emit<Event>): void {
  state.capsules = state.capsules.filter((capsule) => {
    capsule.y += CAPSULE_SPEED;
    if (!overlaps(boxAround(capsule, CAPSULE), paddleBox(state)))
      return capsule.y < FIELD.height + CAPSULE.height;
    grant(state, capsule.power, emit);
    emit({ type: 'power', power: capsule.power, at: { x: capsule.x, y: PADDLE.top } });
    return false;
  });
}

function grant(state: State, power: Power, emit: Emit<Event>): void {
  state.score += CAPSULE_POINTS;
  if (power === 'life') state.lives = Math.min(MOST_LIVES, state.lives + 1);
  else if (power === 'multi') {
    launchBalls(state, emit);
    splitBalls(state);
  } else state.powers[power] = DURATIONS[power];
}

function moveShots(state: State, emit: Emit<Event>): void {
  state.shots = state.shots.filter((shot) => {
    shot.y -= SHOT_SPEED;
    const box = boxAround(shot, SHOT);
    const brick = bricksIn(state.rows, box).findLast((candidate) => overlaps(box, candidate));
    if (brick) hitBrick(state, brick, emit);
    return !brick && box.y > FRAME;
  });
}

function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}
