import { lowestBit, type Size } from '../../../engine/core/index.ts';

// A cell is the number `y * width + x`. A set of its neighbours is a mask whose rows lie five bits
// apart, so that the masks of two nearby cells can be laid over each other with one shift.
export const MASK_STRIDE = 5;
const TOP = 0b00000_00000_00111;
const LEFT = 0b00001_00001_00001;
const RING = 0b00111_00101_00111;
/** The bit of the opposite direction is this minus the bit. */
export const LAST_BIT = 12;

export class Grid {
  readonly width: number;
  readonly size: number;
  /** For each cell, the mask of its neighbours. */
  readonly around: Uint16Array;
  /** For each bit of a mask, how far away its cell is. */
  readonly offsets: Int32Array;

  constructor({ width, height }: Size) {
    this.width = width;
    this.size = width * height;
    this.offsets = new Int32Array(LAST_BIT + 1).map(
      (_, bit) => (Math.floor(bit / MASK_STRIDE) - 1) * width + (bit % MASK_STRIDE) - 1,
    );
    const around = (this.around = new Uint16Array(this.size).fill(RING));
    for (let x = 0; x < width; x++) {
      around[x]! &= ~TOP;
      around[this.size - 1 - x]! &= ~(TOP << (2 * MASK_STRIDE));
    }
    for (let first = 0; first < this.size; first += width) {
      around[first]! &= ~LEFT;
      around[first + width - 1]! &= ~(LEFT << 2);
    }
  }

  /** The neighbours of a cell, or those among them that a mask names. */
  neighbours(cell: number, mask = this.around[cell]!): number[] {
    const cells: number[] = [];
    for (let bits = mask; bits; bits &= bits - 1) cells.push(cell + this.offsets[lowestBit(bits)]!);
    return cells;
  }

  /** For each cell, how many of the mines it touches. */
  numbers(mines: readonly number[]): Uint8Array {
    const numbers = new Uint8Array(this.size);
    for (const mine of mines) for (const cell of this.neighbours(mine)) numbers[cell]!++;
    return numbers;
  }
}

let latest: Grid | undefined;

/** A game asks for the same grid on every move. */
export function gridOf(size: Size): Grid {
  if (latest?.width !== size.width || latest.size !== size.width * size.height) latest = new Grid(size);
  return latest;
}
