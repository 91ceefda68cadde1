import * as v from 'valibot';
import {
  boxOfBall,
  createBall,
  createBat,
  createRandom,
  flyBall,
  moveBat,
  overlaps,
  reflect,
  returnHeading,
  steerBat,
  steeringSchema,
  withRandom,
  type Ball,
  type Box,
  type Emit,
  type Point,
  type Random,
  type Rules,
  type Steering,
} from '../../../engine/core/index.ts';
import { LIMITS, surprise, think } from './computer.ts';
import {
  BALL_SIZE,
  COURT,
  HZ,
  KEY_SPEED,
  otherSide,
  PADDLE,
  paddleBox,
  RAIL,
  REACH,
  receiver,
  SIDES,
  WINNING_POINTS,
  type State,
  type Player,
  type Side,
} from './court.ts';

export interface Options {
  left: Player['by'];
  right: Player['by'];
}

export type Action = [side: Side, steering: Steering];

export type Event =
  { type: 'serve' } | { type: 'rail'; at: Point } | { type: 'return' | 'point'; side: Side; at: Point };

/** Speeds are in units a second. */
export const SERVE_SPEED = 320;
const GAIN_A_RETURN = 26;
const POINTER_SPEED = 1800;
const SERVE_DELAY = 1.2 * HZ;
/** Serves are gentle: their headings are those of returns from the inner part of a paddle. */
const WIDEST_SERVE = 0.4;
/** A trace of chance in each return keeps a rally between two resting paddles from repeating itself. */
const SCATTER = 0.02;

const RAILS: readonly Box[] = [0, COURT.height - RAIL].map((y) => ({
  x: -COURT.width,
  y,
  width: 3 * COURT.width,
  height: RAIL,
}));

const player = v.picklist(['human', 'easy', 'normal', 'hard']);

export const rules: Rules<Options, State, Action, Event> = {
  id: 'paddle',
  version: 1,
  presets: {
    easy: { left: 'human', right: 'easy' },
    normal: { left: 'human', right: 'normal' },
    hard: { left: 'human', right: 'hard' },
    duel: { left: 'human', right: 'human' },
  },
  schemas: {
    options: v.object({ left: player, right: player }),
    action: v.strictTuple([v.picklist([0, 1]), steeringSchema(COURT.height)]),
  },

  start({ left, right }, seed) {
    const random = createRandom(seed);
    const ball = ballToServe(0, random);
    return {
      players: [createPlayer(left), createPlayer(right)],
      ball,
      speed: SERVE_SPEED,
      serveIn: SERVE_DELAY,
      rally: 0,
      longestRally: 0,
      random: random.state(),
    };
  },

  apply(state, [side, steering]) {
    const { by, paddle } = state.players[side];
    return by === 'human' && steerBat(paddle, steering) ? state : undefined;
  },

  /** As the left player sees it. The score is the points conceded, so lower is better. */
  outcome({ players: [left, right], longestRally }) {
    if (Math.max(left.points, right.points) < WINNING_POINTS) return undefined;
    const details = { left: left.points, right: right.points, longestRally };
    return { won: left.points > right.points, score: right.points, details };
  },

  realtime: { hz: HZ, tick },
};

function createPlayer(by: Player['by']): Player {
  return { by, paddle: createBat(COURT.height / 2), points: 0, nextLook: 0 };
}

function ballToServe(to: Side, random: Random): Ball {
  const middle = { x: COURT.width / 2, y: COURT.height / 2 };
  return createBall(middle, BALL_SIZE, headingTo(to, random.between(-WIDEST_SERVE, WIDEST_SERVE)));
}

function headingTo(side: Side, offset: number): Point {
  const { sideways, ahead } = returnHeading(offset);
  return { x: side === 0 ? -ahead : ahead, y: sideways };
}

function tick(state: State, emit: Emit<Event>): void {
  for (const side of SIDES) movePaddle(state, side);
  if (state.serveIn === 0) moveBall(state, emit);
  else if (--state.serveIn === 0) {
    surprise(state);
    emit({ type: 'serve' });
  }
}

function movePaddle(state: State, side: Side): void {
  const { by, paddle } = state.players[side];
  if (by !== 'human') think(state, side, by);
  const low = RAIL + PADDLE.height / 2;
  const followSpeed = (by === 'human' ? POINTER_SPEED : LIMITS[by].topSpeed) / HZ;
  moveBat(paddle, { low, high: COURT.height - low, steerSpeed: KEY_SPEED / HZ, followSpeed });
}

function moveBall(state: State, emit: Emit<Event>): void {
  const { ball, players } = state;
  const receivingPaddle = (): Box => paddleBox(receiver(ball), players[receiver(ball)].paddle.position);
  // A paddle that slides onto the ball at the last moment still saves it.
  if (overlaps(boxOfBall(ball), receivingPaddle())) returnBall(state, emit);
  flyBall(ball, state.speed / HZ, {
    obstaclesIn: () => [...RAILS, receivingPaddle()],
    meet(obstacle, hit) {
      if (RAILS.includes(obstacle)) {
        reflect(ball, hit);
        emit({ type: 'rail', at: { x: ball.x, y: ball.y } });
      } else returnBall(state, emit);
      return true;
    },
  });
  if (ball.x < 0 || ball.x > COURT.width) scorePoint(state, emit);
}

function returnBall(state: State, emit: Emit<Event>): void {
  const { ball, players } = state;
  const side = receiver(ball);
  const scatter = withRandom(state, (random) => random.between(-SCATTER, SCATTER));
  ball.heading = headingTo(otherSide(side), (ball.y - players[side].paddle.position) / REACH + scatter);
  state.speed += GAIN_A_RETURN;
  state.longestRally = Math.max(state.longestRally, ++state.rally);
  surprise(state);
  emit({ type: 'return', side, at: { x: ball.x, y: ball.y } });
}

/** Whoever has missed receives the next serve. */
function scorePoint(state: State, emit: Emit<Event>): void {
  const loser = receiver(state.ball);
  const side = otherSide(loser);
  const at = { x: loser * COURT.width, y: state.ball.y };
  state.players[side].points++;
  state.ball = withRandom(state, (random) => ballToServe(loser, random));
  state.speed = SERVE_SPEED;
  state.serveIn = SERVE_DELAY;
  state.rally = 0;
  emit({ type: 'point', side, at });
}
