import type { Action, State } from './domain/game.ts';
import { pilot } from './domain/pilot.ts';

/** Clears the first cave, then swims into the first lane of the second and waits there for the shark. */
function play(state: State): Action[] {
  if (state.levelNumber === 1) return pilot(state);
  return state.diver.y < 2 && state.ticks % 4 === 1 ? ['down'] : [];
}

export const autoplay = { preset: 'standard', seed: 1, createPlayer: () => play };
