import type { Field } from './field.ts';
import { regionsOf, rescale, unfold, type Branch, type Region } from './region.ts';
import { MINE, SAFE, UNKNOWN } from './solver.ts';
import { survey, type Work } from './survey.ts';

const MAX_BRANCHES = 400_000;

/** A weight for each number of mines, from `fewest` upwards. */
interface Tally {
  fewest: number;
  weights: Float64Array;
}

/**
 * For each cell the chance that it holds a mine, with every layout that fits the numbers and the counter
 * taken as equally likely. Flags are ignored. Gives nothing where the numbers are too tangled to count.
 */
export function* computeOdds(field: Field, mines: number): Work<Float64Array | undefined> {
  const solver = yield* survey(field, mines);
  solver.play(SAFE);
  const regions = regionsOf(solver);
  const { unknownCells, unknownMines } = solver;
  // Every layout has the same number of mines, so a factor for each changes no ratio. This one keeps
  // the likely counts within the range of a double.
  const tilt = (unknownMines + 1) / (unknownCells - unknownMines + 1);

  const budget = { branches: MAX_BRANCHES };
  const unfolded: { region: Region; layers: Branch[][]; own: Tally; before: Tally }[] = [];
  let border: Tally = { fewest: 0, weights: Float64Array.of(1) };
  for (const region of regions) {
    const layers = yield* unfold(solver, region, tilt, budget);
    if (!layers?.at(-1)!.length) return undefined;
    const own = tallyOf(layers.at(-1)!);
    unfolded.push({ region, layers, own, before: border });
    border = combine(border, own);
    yield;
  }

  const inland = unknownCells - regions.reduce((sum, { cells }) => sum + cells.length, 0);
  const ways = inlandWeights(inland, tilt);
  const inlandMines = (index: number): number => unknownMines - border.fewest - index;
  // For each count of mines in the regions so far, the weight of all ways to place the others.
  let rest: Float64Array = border.weights.map((_, index) => ways[inlandMines(index)] ?? 0);
  const shares = rest.map((weight, index) => (weight * inlandMines(index)) / inland);
  const inlandOdds = inland && dot(border.weights, shares, 0) / dot(border.weights, rest, 0);

  const odds = Float64Array.from(solver.known, (known) =>
    known === UNKNOWN ? inlandOdds : Number(known === MINE),
  );
  for (const { region, layers, own, before } of unfolded.reverse()) {
    for (const end of layers.at(-1)!) end.onward = dot(before.weights, rest, end.mines - own.fewest);
    yield* walkBack(region, layers, tilt, odds);
    const after = rest;
    rest = normalise(before.weights.map((_, index) => dot(own.weights, after, index)));
  }
  return odds.some(Number.isNaN) ? undefined : odds;
}

function* walkBack(region: Region, layers: Branch[][], tilt: number, odds: Float64Array): Work<void> {
  for (let index = region.cells.length - 1; index >= 0; index--) {
    let safe = 0;
    let mined = 0;
    for (const branch of layers[index]!) {
      const ifSafe = branch.next[0]?.onward ?? 0;
      const ifMine = (branch.next[1]?.onward ?? 0) * tilt;
      branch.onward = ifSafe + ifMine;
      safe += branch.weight * ifSafe;
      mined += branch.weight * ifMine;
    }
    odds[region.cells[index]!] = mined / (safe + mined);
    rescale(layers[index]!, 'onward');
    if (index % 16 === 0) yield;
  }
}

function tallyOf(ends: Branch[]): Tally {
  const counts = ends.map(({ mines }) => mines);
  const fewest = Math.min(...counts);
  const weights = new Float64Array(Math.max(...counts) - fewest + 1);
  for (const { mines, weight } of ends) weights[mines - fewest] = weight;
  return { fewest, weights };
}

function combine(a: Tally, b: Tally): Tally {
  const weights = new Float64Array(a.weights.length + b.weights.length - 1);
  b.weights.forEach((factor, shift) => {
    for (let index = 0; index < a.weights.length; index++)
      weights[index + shift]! += a.weights[index]! * factor;
  });
  return { fewest: a.fewest + b.fewest, weights };
}

/** The tilted ways to put 0, 1, 2... mines on so many cells, built outwards from the largest. */
function inlandWeights(cells: number, tilt: number): Float64Array {
  const ways = new Float64Array(cells + 1);
  const peak = Math.round((cells * tilt) / (1 + tilt));
  const growth = (mines: number): number => (tilt * (cells - mines)) / (mines + 1);
  ways[peak] = 1;
  for (let mines = peak; mines < cells; mines++) ways[mines + 1] = ways[mines]! * growth(mines);
  for (let mines = peak - 1; mines >= 0; mines--) ways[mines] = ways[mines + 1]! / growth(mines);
  return ways;
}

function dot(short: Float64Array, long: Float64Array, shift: number): number {
  return short.reduce((sum, weight, index) => sum + weight * long[index + shift]!, 0);
}

function normalise(weights: Float64Array): Float64Array {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
