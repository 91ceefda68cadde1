import type { Ball, Bat, Box, RandomState } from '../../../engine/core/index.ts';

export const HZ = 120;
export const COURT = { width: 640, height: 400 };
/** The thickness of the rails along the top and the bottom. */
export const RAIL = 16;
export const BALL_SIZE = 12;
export const PADDLE = { width: 12, height: 64 };
export const WINNING_POINTS = 11;
/** What the keys give a player, in units a second. No computer is faster. */
export const KEY_SPEED = 520;
/** From a paddle's middle to the middle of a ball that just touches its end. */
export const REACH = (PADDLE.height + BALL_SIZE) / 2;

/** From the end of the court to a paddle's face. */
const FACE = 36;

/** 0 is the left side and 1 the right one. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

export type Skill = 'easy' | 'normal' | 'hard';

export interface Player {
  by: Skill | 'human';
  paddle: Bat;
  points: number;
  /** Ticks until a computer next looks at the ball. */
  nextLook: number;
}

export interface State {
  players: [Player, Player];
  ball: Ball;
  /** In units a second. */
  speed: number;
  /** Ticks until the ball leaves the middle. */
  serveIn: number;
  /** Returns since the serve. */
  rally: number;
  longestRally: number;
  random: RandomState;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** The side that the ball is flying to. */
export function receiver({ heading }: Ball): Side {
  return heading.x < 0 ? 0 : 1;
}

export function paddleBox(side: Side, position: number): Box {
  const x = side === 0 ? FACE - PADDLE.width : COURT.width - FACE;
  return { x, y: position - PADDLE.height / 2, ...PADDLE };
}

/** How far along the court the ball has to go until it can meet the receiver's paddle. */
export function distanceToGo(ball: Ball): number {
  return (receiver(ball) === 0 ? ball.x : COURT.width - ball.x) - FACE - BALL_SIZE / 2;
}
