import { steeringByKeys } from '../../engine/core/index.ts';
import type { Action, State } from './rules.ts';

const CLOSE_ENOUGH = 20;

/** Chases the ball with the keys, without looking ahead. */
function chase({ ball, players: [{ paddle }] }: State): Action[] {
  const gap = ball.y - paddle.position;
  return steeringByKeys(gap < -CLOSE_ENOUGH, gap > CLOSE_ENOUGH)
    .filter((steering) => steering.type === 'steer' && steering.direction !== paddle.direction)
    .map((steering) => [0, steering]);
}

export const autoplay = { preset: 'easy', seed: 1, createPlayer: (): typeof chase => chase };
