import { isNumber, sizeOf, type Field } from './field.ts';
import { gridOf } from './grid.ts';
import { OPEN, Solver } from './solver.ts';

/** Long work: it yields every millisecond or so, to let a frame pass. */
export type Work<Result> = Generator<undefined, Result>;

/** A solver that knows the numbers on a field and nothing else; flags count as covered cells. */
export function* survey(field: Field, mines: number): Work<Solver> {
  const grid = gridOf(sizeOf(field));
  const numbers = new Uint8Array(grid.size);
  const solver = new Solver(grid, numbers, mines);
  for (const [y, row] of field.entries()) {
    if (row.length !== grid.width) throw new RangeError(`Row ${y + 1} is not as long as the first.`);
    for (let x = 0; x < row.length; x++) {
      if (!isNumber(row[x]!)) continue;
      numbers[y * grid.width + x] = Number(row[x]);
      solver.set(y * grid.width + x, OPEN);
    }
    if (y % 16 === 15) yield;
  }
  return solver;
}

export function cluesOf(solver: Solver): number[] {
  return [...solver.known.keys()].filter((cell) => solver.isClue(cell));
}
