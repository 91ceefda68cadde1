import { FLAG, signAt, type Field } from './field.ts';
import { computeOdds } from './odds.ts';
import { regionsOf } from './region.ts';
import { MINE, OPEN, SAFE, UNKNOWN, type Deduction, type Solver } from './solver.ts';
import { cluesOf, survey, type Work } from './survey.ts';

/** On a huge board, the shortest of this many proofs is short enough. */
const MOST_CANDIDATES = 200;

export type Reason =
  /** One number has all its mines. */
  | 'complete'
  /** One number needs all its covered neighbours. */
  | 'cornered'
  /** The mines that the second number misses lie among cells that it shares with the first. */
  | 'shared'
  /** The first number misses more mines than the cells shared with the second can hold. */
  | 'surplus'
  /** Every mine is found. */
  | 'counter'
  /** No layout that fits the numbers and the counter has a mine there. */
  | 'layouts'
  /** Nothing is certain. */
  | 'guess';

export interface Hint extends Deduction {
  reason: Reason;
  /** Mines next to the numbers that were proved before. */
  given: number[];
  /** For a guess, the cell with the lowest chance of a mine. */
  bet?: { cell: number; odds: number };
}

/**
 * The steps of the simplest argument that ends in a safe cell. It sees the field and the mine count only,
 * and relies on a flag only where it can prove it. Empty where the numbers are too tangled to tell.
 */
export function* explain(field: Field, mines: number): Work<Hint[]> {
  const proven = yield* survey(field, mines);
  proven.play(SAFE);
  const solver = yield* survey(field, mines);
  for (const [cell, known] of proven.known.entries()) {
    if (known === MINE && signAt(field, cell) === FLAG) solver.set(cell, MINE);
  }
  return (yield* argueLocally(solver)) ?? (yield* argueGlobally(solver, field, mines));
}

/** Goes round by round, so that the first safe cell to turn up has the shortest proof. */
function* argueLocally(solver: Solver): Work<Hint[] | undefined> {
  const proofs = new Map<number, Hint>();
  for (let clues = cluesOf(solver); ; clues = clues.filter((clue) => solver.isClue(clue))) {
    let hints = yield* collect(solver, clues, (clue) => solver.single(clue));
    if (hints.length === 0) hints = yield* collect(solver, clues, (clue) => solver.pair(clue));
    if (hints.length === 0) return undefined;

    const [shortest] = hints
      .filter(({ safe }) => safe.length > 0)
      .slice(0, MOST_CANDIDATES)
      .map((hint) => [...withPremises(hint, proofs, new Set())])
      .sort((a, b) => a.length - b.length);
    if (shortest) return shortest;
    for (const hint of hints) {
      for (const mine of hint.mines) {
        if (proofs.has(mine)) continue;
        proofs.set(mine, hint);
        solver.set(mine, MINE);
      }
    }
  }
}

function* collect(
  solver: Solver,
  clues: number[],
  rule: (clue: number) => Deduction | undefined,
): Work<Hint[]> {
  const hints: Hint[] = [];
  for (const [index, clue] of clues.entries()) {
    const deduction = rule(clue);
    if (deduction) hints.push(describe(solver, deduction));
    if (index % 200 === 0) yield;
  }
  return hints;
}

function describe(solver: Solver, deduction: Deduction): Hint {
  const { numbers, safe } = deduction;
  const around = new Set(numbers.flatMap((clue) => solver.grid.neighbours(clue)));
  const given = [...around].filter((cell) => solver.known[cell] === MINE);
  if (numbers.length === 1) return { ...deduction, given, reason: safe.length > 0 ? 'complete' : 'cornered' };
  return safe.length > 0
    ? { ...deduction, mines: [], given, reason: 'shared' }
    : { ...deduction, given, reason: 'surplus' };
}

function withPremises(hint: Hint, proofs: Map<number, Hint>, steps: Set<Hint>): Set<Hint> {
  for (const mine of hint.given) {
    const proof = proofs.get(mine);
    if (proof && !steps.has(proof)) withPremises(proof, proofs, steps);
  }
  return steps.add(hint);
}

function* argueGlobally(solver: Solver, field: Field, mines: number): Work<Hint[]> {
  const cellsThatAre = (value: number): number[] =>
    [...solver.known.keys()].filter((cell) => solver.known[cell] === value);
  const unknown = cellsThatAre(UNKNOWN);
  if (solver.unknownMines === 0) {
    return [{ reason: 'counter', numbers: [], mines: [], safe: unknown, given: cellsThatAre(MINE) }];
  }

  const odds = yield* computeOdds(field, mines);
  if (!odds || unknown.length === 0) return [];
  const cell = unknown.reduce((best, other) => (odds[other]! < odds[best]! ? other : best));
  if (odds[cell]! > 0) {
    return [
      { reason: 'guess', numbers: [], mines: [], safe: [], given: [], bet: { cell, odds: odds[cell]! } },
    ];
  }
  // A cell that touches no number is safe by the counter, which takes every number into account.
  const region = regionsOf(solver).find(({ cells }) => cells.includes(cell));
  const safe = (region?.cells ?? unknown).filter((other) => odds[other] === 0);
  const hint = describe(solver, { numbers: region?.clues ?? cluesOf(solver), mines: [], safe });
  return [{ ...hint, reason: 'layouts' }];
}

/** The covered cells that the numbers and the counter prove safe. */
export function* provablySafe(field: Field, mines: number): Work<number[]> {
  const odds = yield* computeOdds(field, mines);
  const solver = yield* survey(field, mines);
  solver.play(SAFE);
  return [...solver.known.keys()].filter(
    (cell) => solver.known[cell] === SAFE || (solver.known[cell] !== OPEN && odds?.[cell] === 0),
  );
}
