import { countBits, lowestBit } from '../../../engine/core/index.ts';
import { LAST_BIT, MASK_STRIDE, type Grid } from './grid.ts';

export const UNKNOWN = 0;
export const MINE = 1;
/** Known to be safe, with its number out of sight. */
export const SAFE = 2;
export const OPEN = 3;

/** What one number, or two that overlap, prove. Of two, the first has the mines and the second the safe cells. */
export interface Deduction {
  numbers: number[];
  mines: number[];
  safe: number[];
}

/** Reasons as a player does. It looks at the number of a cell only once that cell is `OPEN`. */
export class Solver {
  readonly grid: Grid;
  readonly known: Uint8Array;
  /** For each cell, the mask of its unknown neighbours. */
  readonly unknown: Uint16Array;
  /** Numbers that were of no use when last looked at. Some may be finished by now. */
  readonly stuck: number[] = [];
  unknownCells: number;
  unknownMines: number;
  private readonly numbers: Uint8Array;
  private readonly found: Uint8Array;
  private readonly singles: number[] = [];
  private readonly pairs: number[] = [];
  /** 1 while a number waits in `singles`, 2 in `pairs`, 3 in both. */
  private readonly waiting: Uint8Array;

  constructor(grid: Grid, numbers: Uint8Array, mines: number) {
    this.grid = grid;
    this.numbers = numbers;
    this.unknownCells = grid.size;
    this.unknownMines = mines;
    this.unknown = grid.around.slice();
    this.known = new Uint8Array(grid.size);
    this.found = new Uint8Array(grid.size);
    this.waiting = new Uint8Array(grid.size);
  }

  /** Records what a cell is; `UNKNOWN` takes that back. The numbers around it get another look. */
  set(cell: number, value: number): void {
    const { known, unknown, found, grid } = this;
    const mines = Number(value === MINE) - Number(known[cell] === MINE);
    const cells = Number(value === UNKNOWN) - Number(known[cell] === UNKNOWN);
    known[cell] = value;
    this.unknownMines -= mines;
    this.unknownCells += cells;
    for (let bits = grid.around[cell]!; bits; bits &= bits - 1) {
      const bit = lowestBit(bits);
      const neighbour = cell + grid.offsets[bit]!;
      unknown[neighbour]! += cells << (LAST_BIT - bit);
      found[neighbour]! += mines;
      this.revisit(neighbour);
    }
    this.revisit(cell);
  }

  /** Whether the cell is a number that still touches unknown cells. */
  isClue(cell: number): boolean {
    return this.known[cell] === OPEN && this.unknown[cell] !== 0;
  }

  /** How many of a number's mines are not found yet. */
  missing(clue: number): number {
    return this.numbers[clue]! - this.found[clue]!;
  }

  /** Whether the mine counter alone settles all that is left. */
  isFinished(): boolean {
    return this.unknownMines === 0 || this.unknownMines === this.unknownCells;
  }

  /** Deduces until nothing more follows. Safe cells become `OPEN` for a player, `SAFE` for an onlooker. */
  play(safeBecomes = OPEN): void {
    for (let step = this.next(); step; step = this.next()) {
      for (const cell of step.mines) this.set(cell, MINE);
      for (const cell of step.safe) this.set(cell, safeBecomes);
    }
  }

  /** Some deduction that is possible now; from a single number if there is one. */
  private next(): Deduction | undefined {
    const { singles, pairs, waiting } = this;
    while (singles.length > 0) {
      const clue = singles.pop()!;
      waiting[clue]! &= ~1;
      if (!this.isClue(clue)) continue;
      const deduction = this.single(clue);
      if (deduction) return deduction;
      if (!waiting[clue]) pairs.push(clue);
      waiting[clue] = 2;
    }
    while (pairs.length > 0) {
      const clue = pairs.pop()!;
      waiting[clue] = 0;
      if (!this.isClue(clue)) continue;
      const deduction = this.pair(clue);
      if (deduction) {
        this.revisit(clue);
        return deduction;
      }
      this.stuck.push(clue);
    }
    return undefined;
  }

  /** A number has all its mines, or needs all its unknown neighbours. */
  single(clue: number): Deduction | undefined {
    const missing = this.missing(clue);
    const mask = this.unknown[clue]!;
    if (missing !== 0 && missing !== countBits(mask)) return undefined;
    const cells = this.grid.neighbours(clue, mask);
    return { numbers: [clue], mines: missing ? cells : [], safe: missing ? [] : cells };
  }

  /** A number needs so many more mines than another that only its own cells can make up the difference. */
  pair(clue: number): Deduction | undefined {
    const { grid, unknown } = this;
    const x = clue % grid.width;
    const right = Math.min(2, grid.width - 1 - x);
    for (let down = -2; down <= 2; down++) {
      for (let across = Math.max(-2, -x); across <= right; across++) {
        const other = clue + down * grid.width + across;
        if (other < 0 || other >= grid.size || !this.isClue(other)) continue;
        const distance = down * MASK_STRIDE + across;
        const own = unknown[clue]! & ~shift(unknown[other]!, distance);
        const others = unknown[other]! & ~shift(unknown[clue]!, -distance);
        if (own === unknown[clue] || (own | others) === 0) continue;
        const surplus = this.missing(clue) - this.missing(other);
        if (surplus === countBits(own)) return this.difference(clue, own, other, others);
        if (-surplus === countBits(others)) return this.difference(other, others, clue, own);
      }
    }
    return undefined;
  }

  private difference(full: number, mines: number, empty: number, safe: number): Deduction {
    const { grid } = this;
    return {
      numbers: [full, empty],
      mines: grid.neighbours(full, mines),
      safe: grid.neighbours(empty, safe),
    };
  }

  private revisit(cell: number): void {
    if (this.waiting[cell]! & 1 || !this.isClue(cell)) return;
    this.waiting[cell]! |= 1;
    this.singles.push(cell);
  }
}

function shift(mask: number, distance: number): number {
  return distance < 0 ? mask >> -distance : mask << distance;
}
