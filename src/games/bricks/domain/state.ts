import type { Ball, Bat, Box, Point, RandomState } from '../../../engine/core/index.ts';
import { PADDLE } from './field.ts';
import type { Level } from './level.ts';

export const TIMED_POWERS = ['wide', 'slow', 'catch', 'laser', 'fire'] as const;
export type TimedPower = (typeof TIMED_POWERS)[number];
export type Power = TimedPower | 'multi' | 'life';

export interface BricksBall extends Ball {
  /** While it lies on the paddle: where, from -1 at the left end to 1 at the right, and for how many ticks. */
  held: { offset: number; ticks: number; isServe: boolean } | null;
  /** Bounces since it last touched the paddle or a brick that can break. */
  idleBounces: number;
}

/** `x` and `y` are its middle. */
export interface Capsule extends Point {
  power: Power;
}

/** What is cleared away by a lost life or a new level. */
export interface Turn {
  balls: BricksBall[];
  capsules: Capsule[];
  /** Their middles. */
  shots: Point[];
  /** Ticks that each has left. */
  powers: Record<TimedPower, number>;
  /** In units a second, before `pace` and the slow power-up. */
  speed: number;
  /** Bricks broken since a ball last touched the paddle. */
  chain: number;
  /** Ticks of flight since a brick was last damaged. */
  drought: number;
  /** Ticks until the laser can fire again. */
  reload: number;
  /** Ticks until the next paddle appears, after one was lost. */
  respite: number;
}

export interface State extends Turn {
  levels: Level[];
  /** Counted from 1. */
  levelNumber: number;
  /** What is left of the level. A change makes a new array. */
  rows: string[];
  bricksLeft: number;
  /** With no more bricks than this, lightning helps to finish the level. */
  finale: number;
  /** Bricks to break until the next capsule falls. */
  nextCapsule: number;
  /** The ball's speed in per cent. */
  pace: number;
  paddle: Bat;
  firing: boolean;
  lives: number;
  score: number;
  random: RandomState;
}

export type Event =
  | { type: 'launch' | 'shot' | 'level-done' }
  | {
      type: 'return' | 'bounce' | 'clang' | 'crack' | 'lightning' | 'recall' | 'ball-lost' | 'life-lost';
      at: Point;
    }
  | { type: 'break'; at: Point; symbol: string; points: number }
  | { type: 'power'; at: Point; power: Power };

export function paddleBox({ paddle, powers }: State): Box {
  const width = powers.wide > 0 ? PADDLE.wideWidth : PADDLE.width;
  return { x: paddle.position - width / 2, y: PADDLE.top, width, height: PADDLE.height };
}
