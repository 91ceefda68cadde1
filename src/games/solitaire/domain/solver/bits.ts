import { cardOf, isRed, rankOf, suitOf, type Card, type Suit } from '../cards.ts';

// The solver holds a set of cards as two masks, one for each colour. A mask has two neighbouring bits for
// each rank, aces lowest. The two cards of such a pair are twins: they take the same cards in a column.

/** The first bit of every pair, which is one whole suit. */
export const PAIRS = 0x155_5555;
export const ALL = 0x3ff_ffff;
export const KINGS = 0x300_0000;

/** A card's code is the number of its bit, plus this if it is black. Shifts ignore the addition. */
export const BLACK = 32;
export const RED = 0;
export const NO_CARD = -1;

const SUITS_BY_BIT: readonly Suit[] = ['H', 'D', 'S', 'C'];

export function encode(card: Card): number {
  const suit = suitOf(card);
  return (isRed(suit) ? RED : BLACK) + (rankOf(card) - 1) * 2 + (SUITS_BY_BIT.indexOf(suit) & 1);
}

export function decode(code: number): Card {
  return cardOf(((code % BLACK) >> 1) + 1, SUITS_BY_BIT[(code < BLACK ? 0 : 2) + (code & 1)]!);
}

export function redBit(code: number): number {
  return code < BLACK ? 1 << code : 0;
}

export function blackBit(code: number): number {
  return code < BLACK ? 0 : 1 << code;
}

/** The pairs, as their first bits, in which `more` has more cards than `fewer`. */
export function outnumbers(more: number, fewer: number): number {
  const one = (more | (more >> 1)) & ~(fewer | (fewer >> 1));
  const two = more & (more >> 1) & ~(fewer & (fewer >> 1));
  return (one | two) & PAIRS;
}

/**
 * The face-up cards of one colour that are uncovered, or can be by shifting a run to their twin.
 * `built` are the cards of the other colour that lie on a parent.
 */
export function uncovered(faceUp: number, built: number): number {
  return (outnumbers(faceUp, built << 2) * 3) & faceUp;
}

/** The cards that the foundations of one colour wait for. */
export function awaited(home: number): number {
  return ((home << 2) | 3) & ~home & ALL;
}

/**
 * The ranks of one colour that no column can need any more: both foundations of the other colour are at
 * most two below, and both of this colour at most three.
 */
export function safeRanks(home: number, otherHome: number): number {
  const complete = (home & (home >> 1) & PAIRS) * 3;
  const otherComplete = (otherHome & (otherHome >> 1) & PAIRS) * 3;
  return ((complete << 6) | 0b111111) & ((otherComplete << 4) | 0b1111);
}

/** The heights of the two foundations of one colour, in four bits each. */
export function heights(home: number): number {
  return ((33 - Math.clz32(home & PAIRS)) >> 1) | (((32 - Math.clz32(home & ~PAIRS)) >> 1) << 4);
}
