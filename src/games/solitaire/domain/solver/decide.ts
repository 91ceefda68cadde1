import type { Position } from '../position.ts';
import { Layout } from './layout.ts';
import { nodeOf } from './node.ts';
import { Search, type Finding } from './search.ts';

/** About a millisecond of work. */
const NODES_A_SLICE = 1500;
/** Most wins need far fewer, and a short first slice spares them the larger tables. */
const FIRST_SLICE = 500;

/** How many stock cards must be drawn to, in the game itself and in the easier ones that help it. */
const CLOSED_CARDS = [24, 9, 0];

/** Searches at most `limit` nodes and yields between slices. The finding depends on nothing else. */
export function* decide(position: Position, limit: number): Generator<void, Finding> {
  const allAtHand = position.draw === 1 && position.redeals === null;
  const search = new Search(new Layout(position), allAtHand ? [0] : CLOSED_CARDS);
  const root = nodeOf(position).child();
  root.settle();

  for (let round = 0, left = limit; left > 0; round++) {
    if (round > 0) yield;
    const budget = Math.min(left, round === 0 ? FIRST_SLICE : NODES_A_SLICE);
    yield* search.reserve(budget);
    // Depth-first search commits early, so two rounds in three try their luck elsewhere.
    const finding = search.run(root, budget, round % 3 === 0 ? 0 : round, round > 0);
    if (finding !== 'unknown') return finding;
    left -= budget;
  }
  return 'unknown';
}

/** Runs sliced work to its end, or until told to stop. */
export function runSlices<Result>(
  work: Generator<void, Result>,
  shouldStop?: () => boolean,
): Result | undefined {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (shouldStop?.()) return undefined;
  }
}
