import type { Random } from '../../../engine/core/index.ts';
import type { Grid } from './grid.ts';
import { MINE, OPEN, Solver, UNKNOWN } from './solver.ts';

/** How often to look among the unknown cells for a place to swap with, before any cell will do. */
const TRIES = 40;
const PASSES = 25;

/**
 * Plays a board by logic and, wherever that would take a guess, moves a mine or two and plays on. A move
 * can spoil reasoning that came before it, so the board is fair only once a whole pass needs no repair.
 */
export class Workshop {
  /** 1 for each mine. */
  private readonly mined: Uint8Array;
  private readonly grid: Grid;
  private readonly random: Random;
  private readonly startArea: readonly number[];
  private readonly mines: number;
  private readonly numbers: Uint8Array;
  private solver!: Solver;
  /** Holds every unknown cell, and others until they are drawn. */
  private pool: number[] = [];

  /** `startArea` is the first cell to open, then its neighbours. It stays free of mines. */
  constructor(grid: Grid, mines: readonly number[], startArea: readonly number[], random: Random) {
    this.grid = grid;
    this.random = random;
    this.startArea = startArea;
    this.mines = mines.length;
    this.numbers = grid.numbers(mines);
    this.mined = new Uint8Array(grid.size);
    for (const mine of mines) this.mined[mine] = 1;
  }

  /** Returns whether the board came out fair. */
  makeFair(): boolean {
    const { grid } = this;
    for (let pass = 0; pass < PASSES; pass++) {
      const solver = (this.solver = new Solver(grid, this.numbers, this.mines));
      solver.set(this.startArea[0]!, OPEN);
      solver.play();
      if (solver.isFinished()) return true;

      this.pool = [];
      for (let cell = 0; cell < grid.size; cell++) if (solver.known[cell] === UNKNOWN) this.pool.push(cell);
      for (let repairs = 0; repairs < grid.size && !solver.isFinished(); repairs++) {
        const clue = this.draw(solver.stuck, (cell) => solver.isClue(cell));
        if (clue === undefined) this.breachWall();
        else this.settle(clue, pass === 0);
        solver.play();
      }
    }
    return false;
  }

  layout(): number[] {
    const layout: number[] = [];
    for (let cell = 0; cell < this.grid.size; cell++) if (this.mined[cell]) layout.push(cell);
    return layout;
  }

  /**
   * Empties or fills the unknown cells around a number. Emptying alone would sweep the mines into the last
   * corner; filling in every pass would keep building walls.
   */
  private settle(clue: number, mayFill: boolean): void {
    const { solver, grid } = this;
    const cells = grid.neighbours(clue, solver.unknown[clue]);
    const restIsCrowded = solver.unknownMines * grid.size > this.mines * solver.unknownCells;
    const fill = mayFill && restIsCrowded && 2 * solver.missing(clue) >= cells.length;
    for (const cell of cells) if (this.mined[cell] !== Number(fill)) this.swap(cell, cells);
  }

  /** No number touches the unknown cells, so mines shut them in. */
  private breachWall(): void {
    let wall: number[] = [];
    while (wall.length === 0) {
      wall = this.grid.neighbours(this.drawUnknown()).filter((cell) => this.solver.known[cell] === MINE);
    }
    this.swap(wall[this.random.below(wall.length)]!, []);
  }

  private swap(cell: number, spared: readonly number[]): void {
    for (let tries = 0; tries < 2 * TRIES; tries++) {
      const other = tries < TRIES ? this.drawUnknown() : this.random.below(this.grid.size);
      if (this.mined[other] === this.mined[cell]) continue;
      if (spared.includes(other) || this.startArea.includes(other)) continue;
      this.toggle(cell);
      this.toggle(other);
      return;
    }
  }

  private toggle(cell: number): void {
    const change = this.mined[cell] ? -1 : 1;
    if (this.solver.known[cell] !== UNKNOWN) this.pool.push(cell);
    this.solver.set(cell, UNKNOWN);
    this.mined[cell]! += change;
    for (const neighbour of this.grid.neighbours(cell)) this.numbers[neighbour]! += change;
  }

  private drawUnknown(): number {
    return this.draw(this.pool, (cell) => this.solver.known[cell] === UNKNOWN)!;
  }

  /** A random valid cell. The others that it meets leave the list. */
  private draw(cells: number[], isValid: (cell: number) => boolean): number | undefined {
    while (cells.length > 0) {
      const index = this.random.below(cells.length);
      if (isValid(cells[index]!)) return cells[index];
      cells[index] = cells.at(-1)!;
      cells.pop();
    }
    return undefined;
  }
}
