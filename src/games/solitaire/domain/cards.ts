export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
/** In the order of the foundations; the colours alternate. */
export const SUITS = ['S', 'H', 'C', 'D'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

export const KING = 13;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const RANK_OF = new Map(DECK.map((card, index) => [card, (index % KING) + 1]));

/** From 1 for an ace to 13 for a king. */
export function rankOf(card: Card): number {
  return RANK_OF.get(card)!;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export function cardOf(rank: number, suit: Suit): Card {
  return DECK[SUITS.indexOf(suit) * KING + rank - 1]!;
}

export function isRed(suit: Suit): boolean {
  return suit === 'H' || suit === 'D';
}

/** Whether `card` may lie on `parent` in a column. Without a parent the column is empty. */
export function fitsOn(card: Card, parent: Card | undefined): boolean {
  if (!parent) return rankOf(card) === KING;
  return isRed(suitOf(card)) !== isRed(suitOf(parent)) && rankOf(card) + 1 === rankOf(parent);
}
