import { SUITS } from '../cards.ts';
import { foundationCards, type Position } from '../position.ts';
import { awaited, blackBit, encode, heights, NO_CARD, redBit, uncovered } from './bits.ts';

/** Stands for no limit in `Node.redeals`. */
export const UNLIMITED = 3;

/**
 * A position without its piles: which run lies on which twin is left open, since runs shift freely.
 * Every card that could go to its foundation and come back is there, so a node stands for all the
 * positions that such moves connect.
 */
export class Node {
  /** Cards that have left the place where the search found them: built on a parent, or home. */
  goneRed = 0;
  goneBlack = 0;
  /** Cards on the foundations. */
  homeRed = 0;
  homeBlack = 0;
  /** The uppermost card of each column that is still in its first place. */
  topRed = 0;
  topBlack = 0;
  /** Columns that have lost all their first cards, and so have room for a king. */
  vacated = 0;
  /** How many cards each column has lost, as one number of 16 bits. */
  progress = 0;
  /** Which cards of `Layout.stock` are left, and how many of them are in the waste. */
  stock = 0;
  turned = 0;
  redeals = 0;
  /** The foundations right after the move that led here, before `settle`. */
  movedRed = 0;
  movedBlack = 0;
  /** The card that this move was made for. */
  card = NO_CARD;
  parent: Node | undefined = undefined;
  /** How early the search tries this node among its siblings. */
  promise = 0;

  /** Together the two keys identify a node exactly. */
  get tableKey(): number {
    return (this.progress << 16) | (heights(this.homeRed) << 8) | heights(this.homeBlack);
  }

  get stockKey(): number {
    return (this.redeals << 29) | (this.turned << 24) | this.stock;
  }

  get uncoveredRed(): number {
    return uncovered((this.goneRed | this.topRed) & ~this.homeRed, this.goneBlack & ~this.homeBlack);
  }

  get uncoveredBlack(): number {
    return uncovered((this.goneBlack | this.topBlack) & ~this.homeBlack, this.goneRed & ~this.homeRed);
  }

  child(): Node {
    const child = new Node();
    child.goneRed = this.goneRed;
    child.goneBlack = this.goneBlack;
    child.homeRed = child.movedRed = this.homeRed;
    child.homeBlack = child.movedBlack = this.homeBlack;
    child.topRed = this.topRed;
    child.topBlack = this.topBlack;
    child.vacated = this.vacated;
    child.progress = this.progress;
    child.stock = this.stock;
    child.turned = this.turned;
    child.redeals = this.redeals;
    child.parent = this;
    return child;
  }

  /** Sends built cards home, which loses nothing since each can return to the place it left. */
  settle(): void {
    for (;;) {
      const red = awaited(this.homeRed) & this.goneRed & this.uncoveredRed;
      this.homeRed |= red & -red;
      const black = awaited(this.homeBlack) & this.goneBlack & this.uncoveredBlack;
      this.homeBlack |= black & -black;
      if ((red | black) === 0) return;
    }
  }
}

export function nodeOf(position: Position): Node {
  const node = new Node();
  for (const code of SUITS.flatMap((suit) => foundationCards(position, suit)).map(encode)) {
    node.goneRed = node.homeRed |= redBit(code);
    node.goneBlack = node.homeBlack |= blackBit(code);
  }
  for (const { shown } of position.columns) {
    if (shown.length === 0) node.vacated++;
    shown.map(encode).forEach((code, index) => {
      node[index === 0 ? 'topRed' : 'goneRed'] |= redBit(code);
      node[index === 0 ? 'topBlack' : 'goneBlack'] |= blackBit(code);
    });
  }
  node.stock = (1 << (position.waste.length + position.stock.length)) - 1;
  node.turned = position.waste.length;
  node.redeals = position.redeals ?? UNLIMITED;
  return node;
}
