import { countBits } from '../../../engine/core/index.ts';
import type { Solver } from './solver.ts';
import { cluesOf, type Work } from './survey.ts';

/** Unknown cells that are linked by the numbers they touch. Regions share nothing but the mine counter. */
export interface Region {
  /** Neighbours stay close in this order, so that few numbers are half decided at any point. */
  cells: number[];
  clues: number[];
}

/** All ways to decide the first so many cells of a region that leave the same to be done. */
export interface Branch {
  mines: number;
  /** How many ways lead here, scaled by layer. */
  weight: number;
  /** Where a safe cell leads, and where a mine. */
  next: [safe?: Branch, mine?: Branch];
  /** The weight of all ways from here to the end, scaled by layer. */
  onward: number;
}

export function regionsOf(solver: Solver): Region[] {
  const { grid } = solver;
  const seen = new Set<number>();
  const regions: Region[] = [];
  for (const first of cluesOf(solver)) {
    if (seen.has(first)) continue;
    const clues = new Set([first]);
    const cells = new Set<number>();
    for (const clue of clues) {
      seen.add(clue);
      for (const cell of grid.neighbours(clue, solver.unknown[clue])) {
        cells.add(cell);
        for (const other of grid.neighbours(cell)) if (solver.isClue(other)) clues.add(other);
      }
    }
    regions.push({ cells: [...cells], clues: [...clues] });
  }
  return regions;
}

/**
 * Decides a region cell by cell and merges equal branches, which makes a long frontier cheap where
 * trying every layout would not be. Each mine multiplies a branch's weight by `tilt`. Gives one layer
 * of branches more than there are cells, or nothing once the budget is spent.
 */
export function* unfold(
  solver: Solver,
  region: Region,
  tilt: number,
  budget: { branches: number },
): Work<Branch[][] | undefined> {
  const undecided = new Map(region.clues.map((clue) => [clue, countBits(solver.unknown[clue]!)]));
  // A key holds one digit for each number in `active`: the mines that it still misses. Then all mines so far.
  let active: number[] = [];
  let layer = new Map<string, Branch>([[':0', { mines: 0, weight: 1, next: [], onward: 0 }]]);
  const layers = [[...layer.values()]];

  for (const cell of region.cells) {
    const touched = solver.grid.neighbours(cell).filter((clue) => undecided.has(clue));
    for (const clue of touched) undecided.set(clue, undecided.get(clue)! - 1);
    const joining = touched.filter((clue) => !active.includes(clue));
    const joiningKey = joining.map((clue) => solver.missing(clue)).join('');
    const all = [...active, ...joining];
    const columns = all.map((clue) => ({ touched: touched.includes(clue), room: undecided.get(clue)! }));

    const nextLayer = new Map<string, Branch>();
    for (const [key, branch] of layer) {
      for (const mine of [0, 1]) {
        const digits = advance(key.slice(0, active.length) + joiningKey, columns, mine);
        const mines = branch.mines + mine;
        if (digits === undefined || mines > solver.unknownMines) continue;
        const nextKey = `${digits}:${mines}`;
        const next = nextLayer.get(nextKey) ?? { mines, weight: 0, next: [], onward: 0 };
        nextLayer.set(nextKey, next);
        next.weight += branch.weight * (mine ? tilt : 1);
        branch.next[mine] = next;
      }
      if (--budget.branches < 0) return undefined;
      if (budget.branches % 500 === 0) yield;
    }
    layer = nextLayer;
    active = all.filter((clue) => undecided.get(clue)! > 0);
    layers.push(rescale([...layer.values()], 'weight'));
  }
  return layers;
}

function advance(
  digits: string,
  columns: { touched: boolean; room: number }[],
  mine: number,
): string | undefined {
  let next = '';
  for (const [index, { touched, room }] of columns.entries()) {
    const missing = Number(digits[index]) - (touched ? mine : 0);
    if (missing < 0 || missing > room) return undefined;
    if (room > 0) next += missing;
  }
  return next;
}

/** Only ratios within a layer matter, and unscaled counts would overflow. */
export function rescale(layer: Branch[], key: 'weight' | 'onward'): Branch[] {
  const total = layer.reduce((sum, branch) => sum + branch[key], 0);
  for (const branch of layer) branch[key] /= total;
  return layer;
}
