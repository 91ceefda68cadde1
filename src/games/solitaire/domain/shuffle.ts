import { createRandom } from '../../../engine/core/index.ts';
import { DECK, type Card } from './cards.ts';
import { positionOf } from './deal.ts';
import type { Draw } from './position.ts';
import { decide, runSlices } from './solver/decide.ts';

// Counted in positions, not in time, so that a deal number gives the same cards on every machine.
const NODES_A_TRY = 3500;
/** With one pass through the stock few shuffles can be won, so each gets less. */
const NODES_A_TRY_IN_ONE_PASS = 500;

export function randomDeck(dealNumber: number): Card[] {
  return createRandom(dealNumber).shuffle([...DECK]);
}

/** Shuffles until the solver finds a win. */
export function winnableDeck(dealNumber: number, draw: Draw, redeals: number | null): Card[] {
  const random = createRandom(dealNumber);
  const limit = redeals === 0 ? NODES_A_TRY_IN_ONE_PASS : NODES_A_TRY;
  for (;;) {
    const deck = random.shuffle([...DECK]);
    if (typeof runSlices(decide(positionOf({ draw, redeals, deck }), limit)) === 'object') return deck;
  }
}
