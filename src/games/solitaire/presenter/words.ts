import type { Message } from '../../../engine/index.ts';
import { rankOf, suitOf, type Card } from '../domain/cards.ts';
import type { Event } from '../domain/game.ts';
import type { CardMove, Position } from '../domain/position.ts';
import { cardsOf } from './piles.ts';
import type { Key, PileId, Text } from './types.ts';

/** The ranks that have a name and a letter. */
export function letterOf(card: Card): 'A' | 'J' | 'Q' | 'K' | undefined {
  return (['A', 'J', 'Q', 'K'] as const).find((letter) => card.startsWith(letter));
}

export function cardName(card: Card): Message<Key> {
  const letter = letterOf(card);
  const rank = letter ? { key: `rank.${letter}` as const } : rankOf(card);
  return { key: 'card', values: { rank, suit: { key: `suit.${suitOf(card)}` } } };
}

export function moveText({ card, to }: Pick<CardMove, 'card' | 'to'>): Text {
  if (to === 'foundation') return { key: 'say.home', values: { card: cardName(card) } };
  return { key: 'say.built', values: { card: cardName(card), number: to + 1 } };
}

export function eventText(event: Event): Text {
  if (event.type === 'moved') return moveText(event);
  if (event.type === 'redealt') return 'say.redealt';
  return { key: `say.${event.type}`, values: { card: cardName(event.card) } };
}

/** Names as many cards as a sighted player sees. */
export function describePile(position: Position, pile: PileId, inSight: number): Text[] {
  const { hidden, shown } = cardsOf(position, pile);
  const parts: Text[] = [pileName(pile)];
  if (hidden.length > 0) parts.push({ key: 'pile.hidden', values: { count: hidden.length } });
  else if (shown.length === 0) parts.push('pile.empty');
  if (pile === 'stock' && position.redeals !== null) {
    parts.push({ key: 'pile.redeals', values: { number: position.redeals } });
  }
  return [...parts, ...shown.slice(-inSight).map(cardName)];
}

function pileName(pile: PileId): Text {
  if (typeof pile === 'number') return { key: 'pile.column', values: { number: pile + 1 } };
  if (pile === 'stock' || pile === 'waste') return `pile.${pile}`;
  return { key: 'pile.foundation', values: { suit: { key: `suit.${pile}` } } };
}
