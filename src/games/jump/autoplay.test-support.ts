import { same } from '../../engine/core/index.ts';
import { pilot } from './domain/pilot.ts';
import type { Action, State } from './domain/state.ts';

const BLINDLY: Action = { run: 1, jump: false, drop: false };

/** Follows the route through one level, then runs into the spikes of the next until the lives are gone. */
function play(state: State): Action[] {
  if (state.levelNumber === state.options.level) return pilot(state);
  return same(state.controls, BLINDLY) ? [] : [BLINDLY];
}

export const autoplay = { preset: 'level-3', seed: 1, createPlayer: () => play };
