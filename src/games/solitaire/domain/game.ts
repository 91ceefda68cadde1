import * as v from 'valibot';
import { integer, type Emit, type Rules } from '../../../engine/core/index.ts';
import { finishingOrder, homeMove, safeCard } from './automatic.ts';
import { KING, type Card } from './cards.ts';
import { cardSchema, deckSchema, drawSchema, positionOf } from './deal.ts';
import { COLUMNS, isWon, play, sourceOf, type Draw, type Move, type Position } from './position.ts';
import { pointsFor, redealsOf, SCORINGS, TARIFFS, type Scoring } from './scoring.ts';
import { randomDeck, winnableDeck } from './shuffle.ts';

export interface Options {
  draw: Draw;
  scoring: Scoring;
  /** Whether the deal is proven winnable, or the first shuffle. */
  winnable: boolean;
  /** The cards themselves, in place of a deal number: the columns from left to right, then the stock. */
  deck?: readonly Card[];
}

export interface State {
  position: Position;
  /** As it was dealt. */
  deck: readonly Card[];
  scoring: Scoring;
  score: number;
  moves: number;
  /** The cards that went home by themselves after the last move, in their order. */
  followers: readonly Card[];
}

/**
 * What follows by itself belongs to the move, so that one undo takes back both. With `finish`, a game that
 * the move decides is played out; with `safe`, cards that no column can need go home as well.
 */
export type Action = Move & { follow?: 'finish' | 'safe' };

export type Event =
  | { type: 'drawn'; card: Card }
  | { type: 'redealt' }
  | { type: 'moved'; card: Card; to: 'foundation' | number }
  | { type: 'revealed'; card: Card };

const follow = v.optional(v.picklist(['finish', 'safe']));

export const rules: Rules<Options, State, Action, Event> = {
  id: 'solitaire',
  version: 1,
  presets: {
    drawOne: { draw: 1, scoring: 'standard', winnable: true },
    drawThree: { draw: 3, scoring: 'standard', winnable: true },
    vegasOne: { draw: 1, scoring: 'vegas', winnable: true },
    vegasThree: { draw: 3, scoring: 'vegas', winnable: true },
  },
  schemas: {
    options: v.object({
      draw: drawSchema,
      scoring: v.picklist(SCORINGS),
      winnable: v.boolean(),
      deck: v.optional(deckSchema),
    }),
    action: v.variant('type', [
      v.object({ type: v.literal('draw'), follow }),
      v.object({
        type: v.literal('move'),
        card: cardSchema,
        to: v.union([v.literal('foundation'), integer(0, COLUMNS - 1)]),
        follow,
      }),
    ]),
  },

  start({ draw, scoring, winnable, deck: given }, seed) {
    const redeals = redealsOf(scoring, draw);
    const deck = given ?? (winnable ? winnableDeck(seed, draw, redeals) : randomDeck(seed));
    const position = positionOf({ draw, redeals, deck });
    return { position, deck, scoring, score: TARIFFS[scoring].start, moves: 0, followers: [] };
  },

  apply(state, action, emit) {
    const next = makeMove({ ...state, moves: state.moves + 1, followers: [] }, action, emit);
    if (!next || !action.follow) return next;
    // A card that the player takes back is not snatched home again.
    const takenBack = action.type === 'move' && sourceOf(state.position, action.card) === 'foundation';
    return finishIfDecided(action.follow === 'safe' && !takenBack ? sendSafeCardsHome(next, emit) : next);
  },

  outcome: ({ position, score, moves }) =>
    isWon(position) ? { won: true, score, details: { moves } } : undefined,

  pin: (options, { deck }) => ({ ...options, deck }),
};

function makeMove(state: State, move: Move, emit: Emit<Event>): State | undefined {
  const before = state.position;
  const position = play(before, move);
  if (!position) return undefined;

  const drawn = position.waste.at(-1);
  if (move.type === 'move') emit({ type: 'moved', card: move.card, to: move.to });
  else emit(drawn ? { type: 'drawn', card: drawn } : { type: 'redealt' });
  const revealed = position.columns.find(
    ({ hidden }, index) => hidden.length < before.columns[index]!.hidden.length,
  );
  if (revealed) emit({ type: 'revealed', card: revealed.shown[0]! });

  const tariff = TARIFFS[state.scoring];
  const score = Math.max(tariff.lowest, state.score + pointsFor(tariff, before, move, !!revealed));
  return { ...state, position, score };
}

function sendSafeCardsHome(state: State, emit: Emit<Event>): State {
  const card = safeCard(state.position);
  if (!card) return state;
  const next = makeMove({ ...state, followers: [...state.followers, card] }, homeMove(card), emit)!;
  return sendSafeCardsHome(next, emit);
}

/** Turning the stock over to finish costs nothing. */
function finishIfDecided(state: State): State {
  const order = finishingOrder(state.position);
  if (!order) return state;
  const columns = state.position.columns.map(() => ({ hidden: [], shown: [] }));
  const foundations = { S: KING, H: KING, C: KING, D: KING };
  return {
    ...state,
    position: { ...state.position, columns, foundations, stock: [], waste: [] },
    score: state.score + order.length * TARIFFS[state.scoring].home,
    followers: [...state.followers, ...order],
  };
}
