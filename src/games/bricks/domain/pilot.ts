import { clamp, foldBetween, middleOf, offsetForReturn } from '../../../engine/core/index.ts';
import { reachOf, RESTING_Y, stride } from './balls.ts';
import { BALL_SIZE, FIELD, FRAME, HZ, PADDLE } from './field.ts';
import { KEY_SPEED, type Action } from './game.ts';
import { EMPTY, GOLD } from './level.ts';
import { CAPSULE_SPEED } from './powers.ts';
import type { BricksBall, State } from './state.ts';
import { boxOfCell } from './wall.ts';

const CLOSE_ENOUGH = 5;
const HOLDS_FOR = 0.6 * HZ;
/** It keeps away from the very ends of the paddle. */
const BOLDEST_OFFSET = 0.7;
/** Ticks that it keeps in hand when it leaves the ball to fetch a capsule. */
const TIME_TO_SPARE = 24;
const PATIENCE = 2 * HZ;
const OTHER_OFFSETS = [-0.7, 0.15, 0.5, -0.3, 0.7, -0.1, 0.3, -0.5];
const BREAKABLE = new RegExp(`[^${EMPTY}${GOLD}]`);

interface Arrival {
  x: number;
  ticks: number;
}

/** Plays with the keys alone, and decides from the state alone. Ask it before every tick. */
export function pilot(state: State): Action[] {
  const actions: Action[] = [];
  const gap = destination(state) - state.paddle.position;
  const direction = gap > CLOSE_ENOUGH ? 1 : gap < -CLOSE_ENOUGH ? -1 : 0;
  if (direction !== state.paddle.direction) actions.push({ type: 'steer', direction });
  if (state.balls.some(({ held }) => held && held.ticks >= HOLDS_FOR)) actions.push({ type: 'launch' });
  if (state.firing !== state.powers.laser > 0) actions.push({ type: 'fire', on: !state.firing });
  return actions;
}

function destination(state: State): number {
  const [ball] = state.balls
    .filter(({ held, y }) => !held && y < PADDLE.top + PADDLE.height)
    .map((flying) => arrivalOf(flying, stride(state)))
    .sort((a, b) => a.ticks - b.ticks);
  if (!ball) return state.paddle.position;
  const ticksFor = (from: number, to: number): number => (Math.abs(to - from) * HZ) / KEY_SPEED;
  const capsule = state.capsules.find(({ x, y }) => {
    const ticks = (PADDLE.top - y) / CAPSULE_SPEED;
    const there = Math.max(ticks, ticksFor(state.paddle.position, x));
    return ticks > 0 && there + ticksFor(x, ball.x) + TIME_TO_SPARE < ball.ticks;
  });
  return capsule?.x ?? ball.x - aim(state, ball.x) * reachOf(state);
}

/** Bricks are left out of the forecast, so a rising ball is simply followed. */
function arrivalOf({ x, y, heading }: BricksBall, step: number): Arrival {
  const descent = Math.abs(heading.y) * step;
  if (heading.y < 0) return { x, ticks: (PADDLE.top - y) / descent + HZ / 2 };
  const ticks = Math.max(0, RESTING_Y - y) / descent;
  const margin = FRAME + BALL_SIZE / 2;
  return { x: foldBetween(x + heading.x * step * ticks, margin, FIELD.width - margin), ticks };
}

/** At the lowest brick. If that has come to nothing, gold may be in the way, and it tries other angles. */
function aim({ rows, drought, bricksLeft }: State, from: number): number {
  if (drought > PATIENCE) return OTHER_OFFSETS[bricksLeft % OTHER_OFFSETS.length]!;
  const y = rows.findLastIndex((row) => BREAKABLE.test(row));
  const target = middleOf(boxOfCell(rows, { x: rows[y]?.search(BREAKABLE) ?? 0, y }));
  return clamp(offsetForReturn(target.x - from, PADDLE.top - target.y), -BOLDEST_OFFSET, BOLDEST_OFFSET);
}
