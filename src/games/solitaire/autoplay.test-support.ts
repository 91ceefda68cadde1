import type { Action, State } from './domain/game.ts';
import { play, type Position } from './domain/position.ts';
import { runSlices } from './domain/solver/decide.ts';
import { advise } from './domain/solver/solve.ts';

function cardsOutOfPlay({ columns, stock, waste }: Position): number {
  return columns.reduce((sum, { hidden }) => sum + hidden.length, stock.length + waste.length);
}

/** The winning line up to its first move that cannot be taken back, so that asking again never circles. */
function nextStretch({ position }: State): readonly Action[] {
  const { moves } = runSlices(advise(position))!;
  let reached = position;
  const last = moves.findIndex((move) => {
    reached = play(reached, move)!;
    return cardsOutOfPlay(reached) < cardsOutOfPlay(position);
  });
  return last < 0 ? moves : moves.slice(0, last + 1);
}

export const autoplay = { preset: 'drawThree', seed: 1, createPlayer: () => nextStretch };
