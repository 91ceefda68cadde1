import { same } from '../../../engine/index.ts';
import type { Card } from '../domain/cards.ts';
import type { State } from '../domain/game.ts';
import { DRAW, play, runOf, type Position } from '../domain/position.ts';
import { dailyNumber } from './deals.ts';
import { cardsOf, COLUMN_IDS, destinationOf, topRow } from './piles.ts';
import type { CardModel, Model, PileId, PileModel, Snapshot } from './types.ts';
import { describePile } from './words.ts';

// In milliseconds.
const FLIGHT = 220;
const BETWEEN_FOLLOWERS = 70;
const BETWEEN_DEALT_CARDS = 22;
export const DEALING_TIME = 1200;

/** How long the cards that follow a move by themselves are on their way. */
export function followingTime({ followers }: State): number {
  return 2 * FLIGHT + followers.length * BETWEEN_FOLLOWERS;
}

export function present(snapshot: Snapshot, previous?: Model): Model {
  const { state, ui, settings, scene, seed } = snapshot;
  const piles = [topRow(settings.leftHanded), COLUMN_IDS].flatMap((row) =>
    row.flatMap((id, slot) => (id === undefined ? [] : presentPile(snapshot, id, slot))),
  );
  return {
    piles: previous && same(previous.piles, piles) ? previous.piles : piles,
    deck: `${seed} ${state.deck[0]}`,
    cursor: ui.cursor,
    refusal: ui.refusal,
    phase: ui.phase,
    note: ui.note,
    cancellable: ui.held !== undefined || ui.phase === 'celebrating',
    fourColours: settings.fourColours,
    score: settings.keepScore && state.scoring !== 'none' ? state.score : undefined,
    moves: state.moves,
    showTimer: settings.showTimer,
    deal: {
      label: seed === dailyNumber(snapshot.today) ? 'status.daily' : 'status.deal',
      number: String(seed),
    },
    canUndo: scene === 'playing' && snapshot.moves > 0,
    canAdvise: scene === 'playing',
  };
}

function presentPile({ state, ui, scene }: Snapshot, id: PileId, slot: number): PileModel {
  const { position } = state;
  const { hidden, shown } = cardsOf(position, id);
  const { hint } = ui;
  const held = ui.held ? runOf(position, ui.held) : [];
  const isColumn = typeof id === 'number';
  const fan = id === 'waste' ? position.draw : 1;

  function presentCard(card: Card, index: number): CardModel {
    const faceUp = index >= hidden.length;
    const isHinted = hint?.type === 'move' && hint.card === card;
    const turn = state.followers.indexOf(card);
    const dealtAs = isColumn && ui.phase === 'dealing' ? index * 5 + id : 0;
    return {
      id: state.deck.indexOf(card),
      face: faceUp ? card : undefined,
      movable: scene !== 'over' && faceUp && (isColumn || card === shown.at(-1)),
      mark: held.includes(card) ? 'held' : isHinted ? 'hint' : undefined,
      delay: turn < 0 ? dealtAs * BETWEEN_DEALT_CARDS : FLIGHT + turn * BETWEEN_FOLLOWERS,
    };
  }

  return {
    id,
    slot,
    cards: [...hidden, ...shown].map(presentCard),
    fan,
    sign: signOf(position, id),
    hinted: hint !== undefined && id === (hint.type === 'draw' ? 'stock' : destinationOf(hint)),
    description: describePile(position, id, isColumn ? shown.length : fan),
  };
}

function signOf(position: Position, pile: PileId): PileModel['sign'] {
  if (typeof pile === 'number') return 'king';
  if (pile === 'stock') return play(position, DRAW) ? 'redeal' : 'spent';
  return pile === 'waste' ? undefined : pile;
}
