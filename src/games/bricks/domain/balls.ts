import {
  boxOfBall,
  clamp,
  createBall,
  flyBall,
  overlaps,
  reflect,
  returnHeading,
  withRandom,
  type Box,
  type Emit,
  type Hit,
  type Point,
} from '../../../engine/core/index.ts';
import { breakBrick, hitBrick, isCharged, strikeLightning } from './damage.ts';
import { BALL_SIZE, FIELD, FRAME, FRAME_BOXES, HZ, PADDLE } from './field.ts';
import { GOLD } from './level.ts';
import { paddleBox, type BricksBall, type Event, type State } from './state.ts';
import { bricksIn, type Brick } from './wall.ts';

/** In units a second. */
const SPEED_GAIN = { brick: 1, paddle: 2.5 };
const TOP_SPEED = 540;
const SLOW_SHARE = 0.62;

/** Of the middle of a ball that lies on the paddle. */
export const RESTING_Y = PADDLE.top - BALL_SIZE / 2;
const MOST_BALLS = 12;
const CATCH_TIME = 3 * HZ;
/** A served ball rolls to and fro on the paddle, so that the moment of the launch sets its angle. */
const SERVE_ROLL = { reach: 0.55, period: 3 * HZ };

/** A ball that gets nowhere is first knocked off its line, and in the end put back on the paddle. */
const IDLE_BOUNCES = { nudge: 8, recall: 40 };

export function servedBall(paddleX: number): BricksBall {
  const ball = createBall({ x: paddleX, y: RESTING_Y }, BALL_SIZE, upwards(0));
  return { ...ball, held: { offset: 0, ticks: 0, isServe: true }, idleBounces: 0 };
}

/** Tells whether there was a ball to launch. */
export function launchBalls({ balls }: State, emit: Emit<Event>): boolean {
  const held = balls.filter((ball) => ball.held);
  for (const ball of held) ball.held = null;
  if (held.length > 0) emit({ type: 'launch' });
  return held.length > 0;
}

/** Each ball gets two companions, which fan out upwards from above the paddle. */
export function splitBalls(state: State): void {
  const companions = state.balls.flatMap((ball) =>
    [-1, 1].map((side): BricksBall => {
      const offset = side * withRandom(state, (random) => random.between(0.3, 0.8));
      const at = { x: ball.x, y: Math.min(ball.y, RESTING_Y) };
      return { ...createBall(at, BALL_SIZE, upwards(offset)), held: null, idleBounces: 0 };
    }),
  );
  state.balls = [...state.balls, ...companions].slice(0, MOST_BALLS);
}

export function moveBalls(state: State, emit: Emit<Event>): void {
  if (state.balls.some((ball) => !ball.held)) state.drought++;
  for (const ball of state.balls) {
    if (ball.held) carry(state, ball, ball.held, emit);
    else fly(state, ball, emit);
  }
  state.balls = state.balls.filter(({ x, y }) => {
    const isLost = y > FIELD.height + BALL_SIZE;
    if (isLost) emit({ type: 'ball-lost', at: { x, y: FIELD.height } });
    return !isLost;
  });
}

/** How far a ball flies in a tick. */
export function stride({ speed, pace, powers }: State): number {
  // The slow power-up wears off over its last second, so that the speed does not come back as a shock.
  const slowness = Math.min(1, powers.slow / HZ);
  return (speed * (pace / 100) * (1 - slowness * (1 - SLOW_SHARE))) / HZ;
}

/** From the paddle's middle to the middle of a ball that just touches its end. */
export function reachOf(state: State): number {
  return (paddleBox(state).width + BALL_SIZE) / 2;
}

function upwards(offset: number): Point {
  const { sideways, ahead } = returnHeading(offset);
  return { x: sideways, y: -ahead };
}

function carry(
  state: State,
  ball: BricksBall,
  held: NonNullable<BricksBall['held']>,
  emit: Emit<Event>,
): void {
  held.ticks++;
  if (held.isServe) {
    const phase = (held.ticks / SERVE_ROLL.period + 0.75) % 1;
    held.offset = SERVE_ROLL.reach * (4 * Math.abs(phase - 0.5) - 1);
  }
  const margin = FRAME + BALL_SIZE / 2;
  ball.previous = { x: ball.x, y: ball.y };
  ball.x = clamp(state.paddle.position + held.offset * reachOf(state), margin, FIELD.width - margin);
  ball.y = RESTING_Y;
  ball.heading = upwards(held.offset);
  if (!held.isServe && held.ticks >= CATCH_TIME) launchBalls(state, emit);
}

function fly(state: State, ball: BricksBall, emit: Emit<Event>): void {
  const paddle = paddleBox(state);
  // A paddle that slides onto the ball at the last moment still saves it.
  if (ball.heading.y > 0 && overlaps(boxOfBall(ball), paddle)) meetPaddle(state, ball, emit);
  if (ball.held) return;
  flyBall<Box | Brick>(ball, stride(state), {
    obstaclesIn: (area) => [
      ...FRAME_BOXES,
      ...bricksIn(state.rows, area),
      ...(ball.heading.y > 0 ? [paddle] : []),
    ],
    meet(obstacle, hit) {
      if (obstacle === paddle) meetPaddle(state, ball, emit);
      else if ('symbol' in obstacle && obstacle.symbol !== GOLD) meetBrick(state, ball, obstacle, hit, emit);
      else {
        if ('symbol' in obstacle) hitBrick(state, obstacle, emit);
        else emit({ type: 'bounce', at: { x: ball.x, y: ball.y } });
        bounceIdly(state, ball, hit, emit);
      }
      return !ball.held;
    },
  });
}

function meetPaddle(state: State, ball: BricksBall, emit: Emit<Event>): void {
  const offset = clamp((ball.x - state.paddle.position) / reachOf(state), -1, 1);
  ball.heading = upwards(offset);
  ball.idleBounces = 0;
  if (state.powers.catch > 0) ball.held = { offset, ticks: 0, isServe: false };
  state.chain = 0;
  speedUp(state, SPEED_GAIN.paddle);
  emit({ type: 'return', at: { x: ball.x, y: PADDLE.top } });
  if (isCharged(state)) strikeLightning(state, emit);
}

function meetBrick(state: State, ball: BricksBall, brick: Brick, hit: Hit, emit: Emit<Event>): void {
  ball.idleBounces = 0;
  speedUp(state, SPEED_GAIN.brick);
  if (state.powers.fire > 0) return breakBrick(state, brick, emit);
  reflect(ball, hit);
  hitBrick(state, brick, emit);
}

function bounceIdly(state: State, ball: BricksBall, hit: Hit, emit: Emit<Event>): void {
  reflect(ball, hit);
  if (++ball.idleBounces >= IDLE_BOUNCES.recall) {
    emit({ type: 'recall', at: { x: ball.x, y: ball.y } });
    Object.assign(ball, servedBall(state.paddle.position), {
      held: { offset: 0.3, ticks: 0, isServe: false },
    });
  } else if (ball.idleBounces >= IDLE_BOUNCES.nudge) {
    const { x, y } = ball.heading;
    const { sideways, ahead } = returnHeading(withRandom(state, (random) => random.between(0.3, 0.9)));
    ball.heading = { x: Math.sign(x) * sideways, y: Math.sign(y) * ahead };
  }
}

function speedUp(state: State, gain: number): void {
  if (state.speed < TOP_SPEED) state.speed += gain;
}
