import * as v from 'valibot';
import { clamp } from './geometry.ts';
import { integer } from './record.ts';
import type { Schema } from './rules.ts';

type BatDirection = -1 | 0 | 1;

/** Keys give a direction, and a pointer gives a place to go to. */
export type Steering = { type: 'steer'; direction: BatDirection } | { type: 'follow'; to: number };

/** A paddle that slides along one line. */
export interface Bat {
  /** Of its middle, now and a tick ago. */
  position: number;
  previous: number;
  direction: BatDirection;
  target: number | null;
  /** Ticks since the direction was set, up to `RUN_UP`. */
  run: number;
}

/** Speeds are distances a tick. */
interface BatLimits {
  low: number;
  high: number;
  steerSpeed: number;
  followSpeed: number;
}

/** A bat takes some ticks to reach its speed, so that a tap on a key is a fine adjustment. */
const RUN_UP = 10;
const STARTING_SHARE = 0.35;

/** The sines of the flattest and the steepest return, measured from straight ahead. */
const WIDEST = 0.85;
const NARROWEST = 0.08;

/** For a bat on a line from 0 to `length`. */
export function steeringSchema(length: number): Schema<Steering> {
  return v.variant('type', [
    v.object({ type: v.literal('steer'), direction: v.picklist([-1, 0, 1]) }),
    v.object({ type: v.literal('follow'), to: integer(0, length) }),
  ]);
}

export function createBat(position: number): Bat {
  return { position, previous: position, direction: 0, target: null, run: 0 };
}

/** Tells whether this changes anything, so that a record need not hold what does not. */
export function steerBat(bat: Bat, steering: Steering): boolean {
  const isSteer = steering.type === 'steer';
  if (isSteer ? steering.direction === bat.direction : steering.to === bat.target) return false;
  bat.direction = isSteer ? steering.direction : 0;
  bat.target = isSteer ? null : steering.to;
  bat.run = 0;
  return true;
}

/** With both keys down there is no new steering: the one that was pressed last stays in force. */
export function steeringByKeys(back: boolean, forth: boolean): Steering[] {
  return back && forth ? [] : [{ type: 'steer', direction: back ? -1 : forth ? 1 : 0 }];
}

export function steeringByPointer(position: number, length: number): Steering {
  return { type: 'follow', to: Math.round(clamp(position, 0, length)) };
}

export function moveBat(bat: Bat, { low, high, steerSpeed, followSpeed }: BatLimits): void {
  bat.run = Math.min(bat.run + 1, RUN_UP);
  const share = STARTING_SHARE + ((1 - STARTING_SHARE) * bat.run) / RUN_UP;
  const step =
    bat.target === null
      ? bat.direction * steerSpeed * share
      : clamp(bat.target - bat.position, -followSpeed, followSpeed);
  bat.previous = bat.position;
  bat.position = clamp(bat.position + step, low, high);
}

/**
 * The heading of a ball that leaves a bat, where `offset` runs from -1 at one end of the bat to 1 at the
 * other. It is never quite straight, which would send the ball to and fro on one line.
 */
export function returnHeading(offset: number): { sideways: number; ahead: number } {
  const sideways = (offset < 0 ? -1 : 1) * clamp(Math.abs(offset) * WIDEST, NARROWEST, WIDEST);
  return { sideways, ahead: Math.sqrt(1 - sideways * sideways) };
}

/** The offset at which a bat sends the ball along a line, as nearly as it can. */
export function offsetForReturn(sideways: number, ahead: number): number {
  return clamp(sideways / Math.sqrt(sideways * sideways + ahead * ahead) / WIDEST, -1, 1);
}
