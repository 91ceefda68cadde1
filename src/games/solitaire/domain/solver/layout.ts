import type { Position } from '../position.ts';
import { blackBit, encode, NO_CARD, redBit } from './bits.ts';

/** What stays the same throughout one search. The arrays are indexed by a card's code. */
export class Layout {
  readonly draw: number;
  /** The waste and then the stock. */
  readonly stock: number[];
  readonly stockBit = byCode(0);
  readonly beneath = byCode(NO_CARD);
  /** How many face-down cards a card covers. */
  readonly depth = byCode(0);
  /** What a card adds to `Node.progress` when it leaves its column. */
  readonly weight = byCode(0);
  stockRed = 0;
  stockBlack = 0;
  /** Cards that cover a face-down one. */
  coverRed = 0;
  coverBlack = 0;

  constructor({ draw, stock, waste, columns }: Position) {
    this.draw = draw;
    this.stock = [...waste, ...stock].map(encode);
    this.stock.forEach((code, index) => {
      this.stockBit[code] = 1 << index;
      this.stockRed |= redBit(code);
      this.stockBlack |= blackBit(code);
    });
    let weight = 1;
    for (const { hidden, shown } of columns) {
      const dealt = [...hidden, ...shown.slice(0, 1)].map(encode);
      dealt.forEach((code, depth) => {
        this.beneath[code] = dealt[depth - 1] ?? NO_CARD;
        this.depth[code] = depth;
        this.weight[code] = weight;
        if (depth === 0) return;
        this.coverRed |= redBit(code);
        this.coverBlack |= blackBit(code);
      });
      weight *= dealt.length + 1;
    }
  }
}

function byCode(initial: number): number[] {
  return Array<number>(64).fill(initial);
}
