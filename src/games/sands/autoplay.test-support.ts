import { HZ, PLAYER, vehiclesOf, type Action, type State } from './domain/index.ts';

/** Sends the raiding party straight at the enemy's outposts, one after another, until one side is gone. */
export const autoplay = {
  preset: 'mission-3',
  seed: 1,
  createPlayer:
    () =>
    (state: State): readonly Action[] => {
      const target = state.houses[PLAYER].known.findLast(({ kind }) => kind === 'outpost');
      if (!target || state.tick % (5 * HZ) !== 0) return [];
      return [{ type: 'attack', ids: vehiclesOf(state, PLAYER).map(({ id }) => id), target: target.id }];
    },
};
