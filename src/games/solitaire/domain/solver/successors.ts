import { countBits, lowestBit } from '../../../../engine/core/index.ts';
import {
  awaited,
  BLACK,
  blackBit,
  KINGS,
  NO_CARD,
  outnumbers,
  PAIRS,
  RED,
  redBit,
  safeRanks,
} from './bits.ts';
import type { Layout } from './layout.ts';
import { UNLIMITED, type Node } from './node.ts';

/**
 * Lists the moves that cannot be taken back: a card leaves the stock or its first place in a column.
 * Such a move may overcrowd the columns; it is then mended by fetching just the parents that it needs from
 * the foundations, so no card ever comes back without a purpose.
 */
export class Successors {
  private readonly layout: Layout;
  /** The stock cards that draws must bring up, as bits of `Node.stock`. */
  private readonly closed: number;
  /** The rest are within reach at any time, so they too are fetched only when they are needed. */
  private readonly openRed: number;
  private readonly openBlack: number;
  private found: Node[] = [];
  /** Nodes that differ from the one asked about only in which of two twins is home. */
  private variants: Node[] = [];

  // The move that is being mended.
  private from!: Node;
  private card = 0;
  private goesHome = false;
  private turned = 0;
  private redeals = 0;

  constructor(layout: Layout, closedCards: number) {
    this.layout = layout;
    this.closed = (1 << closedCards) - 1;
    const open = layout.stock.slice(closedCards);
    this.openRed = open.reduce((mask, card) => mask | redBit(card), 0);
    this.openBlack = open.reduce((mask, card) => mask | blackBit(card), 0);
  }

  of(node: Node): Node[] {
    this.found = [];
    this.variants = [node];
    this.begin(node);
    if (this.playSafeCard()) return this.found;
    for (const variant of this.variants) {
      this.begin(variant);
      const homewardRed = this.homeward(RED);
      const homewardBlack = this.homeward(BLACK);
      this.playHome(RED, homewardRed & (variant.goneRed | variant.topRed), variant.uncoveredRed);
      this.playHome(BLACK, homewardBlack & (variant.goneBlack | variant.topBlack), variant.uncoveredBlack);
      const red = this.buildable(RED);
      const black = this.buildable(BLACK);
      this.buildTops(RED, variant.topRed & red & ~(awaited(variant.homeRed) & variant.uncoveredRed));
      this.buildTops(
        BLACK,
        variant.topBlack & black & ~(awaited(variant.homeBlack) & variant.uncoveredBlack),
      );
      this.playStock(homewardRed, homewardBlack, red, black);
    }
    return this.found;
  }

  private begin(node: Node): void {
    this.from = node;
    this.turned = node.turned;
    this.redeals = node.redeals;
  }

  /** A card that can go home and that no column needs is the only move worth trying. */
  private playSafeCard(): boolean {
    const { from, layout } = this;
    let red = (from.topRed & from.uncoveredRed) | (this.openRed & ~from.goneRed);
    let black = (from.topBlack & from.uncoveredBlack) | (this.openBlack & ~from.goneBlack);
    const closed = from.stock & this.closed;
    if (closed !== 0 && from.redeals === UNLIMITED && from.turned === 0) {
      // Taking any other card would change which ones come up.
      const last = layout.stock[31 - Math.clz32(closed)]!;
      red |= redBit(last);
      black |= blackBit(last);
    }
    red &= awaited(from.homeRed) & safeRanks(from.homeRed, from.homeBlack);
    black &= awaited(from.homeBlack) & safeRanks(from.homeBlack, from.homeRed);
    if ((red | black) === 0) return false;
    this.sendHome(red === 0 ? BLACK + lowestBit(black) : lowestBit(red), false);
    return true;
  }

  /** For both suits of a colour, the next card to go home that is not an open stock card. */
  private homeward(colour: number): number {
    const { from } = this;
    const rest =
      colour === RED
        ? ~(from.homeRed | (this.openRed & ~from.goneRed))
        : ~(from.homeBlack | (this.openBlack & ~from.goneBlack));
    const first = rest & PAIRS;
    const second = rest & (PAIRS << 1);
    return (first & -first) | (second & -second);
  }

  private playHome(colour: number, cards: number, uncovered: number): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      this.sendHome(colour + lowestBit(rest), (rest & -rest & uncovered) === 0);
    }
  }

  /** The cards of one colour for which a parent is uncovered or might be fetched. */
  private buildable(colour: number): number {
    const { from } = this;
    const parents =
      colour === RED
        ? from.uncoveredBlack | from.homeBlack | (this.openBlack & ~from.goneBlack)
        : from.uncoveredRed | from.homeRed | (this.openRed & ~from.goneRed);
    return ((((parents | (parents >> 1)) & PAIRS) * 3) >> 2) | (this.hasEmptyColumn() ? KINGS : 0);
  }

  private hasEmptyColumn(): boolean {
    const { goneRed, goneBlack, homeRed, homeBlack, vacated } = this.from;
    return countKings(goneRed & ~homeRed, goneBlack & ~homeBlack) < vacated;
  }

  private buildTops(colour: number, tops: number): void {
    for (let rest = tops; rest !== 0; rest &= rest - 1) {
      const card = colour + lowestBit(rest);
      if (this.layout.beneath[card] !== NO_CARD || this.kingWaits()) this.build(card);
    }
  }

  /** Emptying a column can wait until a king has nowhere to go. */
  private kingWaits(): boolean {
    const { from, layout } = this;
    const red = (layout.stockRed & ~from.goneRed) | from.homeRed | (from.topRed & layout.coverRed);
    const black =
      (layout.stockBlack & ~from.goneBlack) | from.homeBlack | (from.topBlack & layout.coverBlack);
    return ((red | black) & KINGS) !== 0 && !this.hasEmptyColumn();
  }

  /** Drawing is no move of its own: every card that draws would bring up is playable. */
  private playStock(
    homewardRed: number,
    homewardBlack: number,
    buildableRed: number,
    buildableBlack: number,
  ): void {
    const { from } = this;
    const { draw, stock } = this.layout;
    const buildRed = buildableRed & ~awaited(from.homeRed);
    const buildBlack = buildableBlack & ~awaited(from.homeBlack);
    let nextThisPass = from.turned || draw;
    let nextAfterRedeal = from.redeals > 0 ? draw : 0;
    for (let rest = from.stock & this.closed, place = 1; rest !== 0; rest &= rest - 1, place++) {
      const isLast = (rest & (rest - 1)) === 0;
      const thisPass = place === nextThisPass || isLast;
      const afterRedeal = place === nextAfterRedeal;
      if (thisPass) nextThisPass += draw;
      if (afterRedeal) nextAfterRedeal += draw;
      if (!thisPass && !afterRedeal) continue;

      const card = stock[lowestBit(rest)]!;
      if (from.redeals === UNLIMITED) {
        // These states of the waste offer the same cards as an empty one.
        this.turned = isLast || (place - 1) % draw === 0 ? 0 : place - 1;
      } else {
        this.turned = place - 1;
        this.redeals = thisPass ? from.redeals : from.redeals - 1;
      }
      if ((card < BLACK ? homewardRed : homewardBlack) & (1 << card)) this.sendHome(card, false);
      if ((card < BLACK ? buildRed : buildBlack) & (1 << card)) this.build(card);
    }
  }

  /** Open stock cards of the suit go first. A covered card needs its twin to take over its run. */
  private sendHome(card: number, covered: boolean): void {
    const { goneRed, goneBlack, homeRed, homeBlack } = this.from;
    const lower = (PAIRS << (card & 1)) & ((1 << card) - 1);
    const red = card < BLACK ? lower : 0;
    const black = lower - red;
    this.card = card;
    this.goesHome = true;
    if (covered) this.fetch(card ^ 1, goneRed | red, goneBlack | black, homeRed | red, homeBlack | black);
    else this.finish(goneRed | red, goneBlack | black, homeRed | red, homeBlack | black);
  }

  private build(card: number): void {
    const { goneRed, goneBlack, homeRed, homeBlack } = this.from;
    this.card = card;
    this.goesHome = false;
    this.mend(goneRed | redBit(card), goneBlack | blackBit(card), homeRed, homeBlack);
  }

  /** Finds the lowest card without a parent and tries each of the two that it could have. */
  private mend(goneRed: number, goneBlack: number, homeRed: number, homeBlack: number): void {
    const { topRed, topBlack, vacated } = this.from;
    const builtRed = goneRed & ~homeRed;
    const builtBlack = goneBlack & ~homeBlack;
    if (countKings(builtRed, builtBlack) > vacated) return;

    const shortRed = outnumbers(builtBlack << 2, builtRed | topRed);
    const short = shortRed | outnumbers(builtRed << 2, builtBlack | topBlack);
    if (short === 0) return this.finish(goneRed, goneBlack, homeRed, homeBlack);

    const parent = lowestBit(short) + (short & -short & shortRed ? RED : BLACK);
    this.fetch(parent, goneRed, goneBlack, homeRed, homeBlack);
    this.fetch(parent + 1, goneRed, goneBlack, homeRed, homeBlack);
  }

  /** Brings a card into the columns: from an open stock, or from home with all that lie on it. */
  private fetch(card: number, goneRed: number, goneBlack: number, homeRed: number, homeBlack: number): void {
    const red = redBit(card);
    const black = blackBit(card);
    if ((homeRed & red) | (homeBlack & black)) {
      const kept = ~(PAIRS << card);
      this.mend(goneRed, goneBlack, red ? homeRed & kept : homeRed, black ? homeBlack & kept : homeBlack);
    } else if ((red & this.openRed & ~goneRed) | (black & this.openBlack & ~goneBlack)) {
      this.mend(goneRed | red, goneBlack | black, homeRed, homeBlack);
    }
  }

  private finish(goneRed: number, goneBlack: number, homeRed: number, homeBlack: number): void {
    const { from, layout, card } = this;
    const red = redBit(card);
    const black = blackBit(card);
    const node = from.child();
    node.goneRed = goneRed | red;
    node.goneBlack = goneBlack | black;
    node.homeRed = node.movedRed = this.goesHome ? homeRed | red : homeRed;
    node.homeBlack = node.movedBlack = this.goesHome ? homeBlack | black : homeBlack;
    node.turned = this.turned;
    node.redeals = this.redeals;
    node.stock -= this.stockBits(RED, node.goneRed ^ from.goneRed);
    node.stock -= this.stockBits(BLACK, node.goneBlack ^ from.goneBlack);
    node.card = card;

    if ((from.topRed & red) | (from.topBlack & black)) {
      const next = layout.beneath[card]!;
      node.topRed ^= red;
      node.topBlack ^= black;
      node.progress += layout.weight[card]!;
      if (next === NO_CARD) node.vacated++;
      else if (next < BLACK) node.topRed |= 1 << next;
      else node.topBlack |= 1 << next;
    }
    node.settle();

    if (node.progress !== from.progress || node.stock !== from.stock) this.found.push(node);
    else if (!this.variants.some((known) => known.tableKey === node.tableKey)) this.variants.push(node);
  }

  private stockBits(colour: number, cards: number): number {
    let bits = 0;
    for (let rest = cards; rest !== 0; rest &= rest - 1)
      bits |= this.layout.stockBit[colour + lowestBit(rest)]!;
    return bits;
  }
}

function countKings(red: number, black: number): number {
  return countBits((red & KINGS) | ((black & KINGS) << 2));
}
