import { suitOf, SUITS, type Card } from '../domain/cards.ts';
import {
  COLUMNS,
  foundationCards,
  sourceOf,
  type CardMove,
  type Column,
  type Position,
  type Target,
} from '../domain/position.ts';
import type { PileId, Spot } from './types.ts';

export const COLUMN_IDS = Array.from({ length: COLUMNS }, (_, index) => index);

/** The seven places above the columns, from left to right. One is left free for the waste to spread into. */
export function topRow(leftHanded: boolean): (PileId | undefined)[] {
  return leftHanded ? [...SUITS, 'waste', undefined, 'stock'] : ['stock', 'waste', undefined, ...SUITS];
}

export function cardsOf(position: Position, pile: PileId): Column {
  if (typeof pile === 'number') return position.columns[pile]!;
  if (pile === 'stock') return { hidden: position.stock.toReversed(), shown: [] };
  return { hidden: [], shown: pile === 'waste' ? position.waste : foundationCards(position, pile) };
}

export function cardAt(position: Position, { pile, card }: Spot): Card | undefined {
  return card ?? cardsOf(position, pile).shown.at(-1);
}

/** The pile from which a card can be picked up. */
export function pileOf(position: Position, card: Card): PileId | undefined {
  const source = sourceOf(position, card);
  return source === 'foundation' ? suitOf(card) : source;
}

export function destinationOf({ card, to }: Pick<CardMove, 'card' | 'to'>): PileId {
  return to === 'foundation' ? suitOf(card) : to;
}

/** Any foundation takes a card for the one of its suit. */
export function targetOf(pile: PileId): Target | undefined {
  if (pile === 'stock' || pile === 'waste') return undefined;
  return typeof pile === 'number' ? pile : 'foundation';
}
