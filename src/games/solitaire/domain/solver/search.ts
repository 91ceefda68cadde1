import { countBits } from '../../../../engine/core/index.ts';
import { ALL } from './bits.ts';
import type { Layout } from './layout.ts';
import { mix, NodeSet } from './NodeSet.ts';
import { UNLIMITED, type Node } from './node.ts';
import { Successors } from './successors.ts';

/** A won node, whose parents are the way there, or why there is none. */
export type Finding = Node | 'loss' | 'unknown';

/** A node that has cost so many others is put to the easier game. */
const SUSPICIOUS_EFFORT = 50;
const SHARE_FOR_EASIER_GAME = 0.95;

const PROMISE = {
  reveal: 20,
  depth: 3,
  home: 2,
  closedCard: 4,
  openCard: -4,
  turn: -10,
  redeal: 300,
  noise: 40,
};

/**
 * Depth-first search. No move can be taken back, so there are no cycles, and a node is marked only once it
 * is proven lost. A run that is cut short therefore loses nothing: the next starts at the root, in the
 * same order or another, and skips all that is known.
 *
 * Only the first `closedCards` of the stock have to be brought up by draws; the others are always at hand.
 * Fewer closed cards make an easier and much smaller game, and what is lost there is lost here.
 */
export class Search {
  private readonly layout: Layout;
  private readonly closed: number;
  private readonly successors: Successors;
  private readonly easier: Search | undefined;
  private readonly losses = new NodeSet();
  /** Kept by a search that only serves to rule nodes out, and so needs no way to the win. */
  private readonly wins: NodeSet | undefined;
  private budget = 0;
  private shuffle = 0;
  /** From the root to the first dead end of a repeated run, every choice is put to the easier game. */
  private wary = false;

  constructor(layout: Layout, [closedCards = 0, ...easier]: readonly number[], rulesOutOnly = false) {
    this.layout = layout;
    this.closed = (1 << closedCards) - 1;
    this.successors = new Successors(layout, closedCards);
    this.easier = easier.length > 0 ? new Search(layout, easier, true) : undefined;
    this.wins = rulesOutOnly ? new NodeSet() : undefined;
  }

  /** Must come before each run. */
  *reserve(budget: number): Generator<void, void> {
    yield* this.losses.reserve(budget);
    if (this.wins) yield* this.wins.reserve(budget);
    if (this.easier) yield* this.easier.reserve(budget);
  }

  /** Expands at most `budget` nodes. A `shuffle` other than zero disturbs their order. */
  run(node: Node, budget: number, shuffle: number, wary: boolean): Finding {
    this.budget = budget;
    this.shuffle = shuffle;
    this.wary = wary;
    return this.visit(node);
  }

  private visit(node: Node): Finding {
    if (this.isWon(node)) return node;
    if (this.losses.has(node)) return 'loss';
    if (this.budget === 0) return 'unknown';
    this.budget--;

    const children = this.successors.of(node);
    if (children.length > 1) this.sort(children);
    const suspiciousBelow = this.budget - SUSPICIOUS_EFFORT;
    let { easier } = this;
    for (const child of children) {
      if (easier && (this.budget < suspiciousBelow || (this.wary && children.length > 1))) {
        if (this.isLostIn(easier, node)) break;
        easier = undefined;
      }
      const finding = this.visit(child);
      if (finding === 'loss') continue;
      if (finding !== 'unknown') this.wins?.add(node);
      return finding;
    }
    this.wary = false;
    this.losses.add(node);
    return 'loss';
  }

  private isWon(node: Node): boolean {
    if (!this.wins) return (node.homeRed & node.homeBlack) === ALL;
    const { coverRed, coverBlack } = this.layout;
    return ((node.topRed & coverRed) | (node.topBlack & coverBlack)) === 0 || this.wins.has(node);
  }

  private isLostIn(easier: Search, node: Node): boolean {
    const eased = node.child();
    const closedCards = countBits(node.stock & easier.closed);
    if (closedCards === 0) eased.redeals = UNLIMITED;
    if (eased.turned >= closedCards) eased.turned = eased.redeals === UNLIMITED ? 0 : closedCards;

    const share = Math.floor(this.budget * SHARE_FOR_EASIER_GAME);
    const finding = easier.run(eased, share, this.shuffle, this.wary);
    this.budget -= share - easier.budget;
    if (finding === 'unknown') this.wary = false;
    return finding === 'loss';
  }

  /** By insertion, which beats `Array.sort` several times over on a handful of nodes. */
  private sort(nodes: Node[]): void {
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index]!;
      node.promise = this.promise(node);
      let place = index;
      for (; place > 0 && nodes[place - 1]!.promise < node.promise; place--) nodes[place] = nodes[place - 1]!;
      nodes[place] = node;
    }
  }

  private promise(node: Node): number {
    const parent = node.parent!;
    const spent = node.stock ^ parent.stock;
    const sentHome =
      countBits(node.homeRed & ~parent.homeRed) + countBits(node.homeBlack & ~parent.homeBlack);
    let promise = PROMISE.home * sentHome + PROMISE.openCard * countBits(spent & ~this.closed);
    if (spent & this.closed) promise += PROMISE.closedCard;
    if (node.progress !== parent.progress)
      promise += PROMISE.reveal + PROMISE.depth * this.layout.depth[node.card]!;
    if (node.redeals !== UNLIMITED) promise += PROMISE.redeal * node.redeals + PROMISE.turn * node.turned;
    if (this.shuffle)
      promise += ((mix(node.tableKey + this.shuffle, node.stockKey) >>> 24) * PROMISE.noise) >> 8;
    return promise;
  }
}
