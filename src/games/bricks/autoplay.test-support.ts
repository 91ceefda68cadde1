import { pilot, type Action, type State } from './rules.ts';

const ENOUGH_POINTS = 600;

/** Plays well for a while, and then only serves. */
function play(state: State): Action[] {
  return pilot(state).filter(({ type }) => state.score < ENOUGH_POINTS || type === 'launch');
}

export const autoplay = { preset: 'classic', seed: 1, createPlayer: (): typeof play => play };
