import { positionOf, readDeal, type Deal } from '../deal.ts';
import type { Move, Position } from '../position.ts';
import { decide, runSlices } from './decide.ts';
import { spellOut, stepsTo } from './line.ts';
import { shorten } from './shorten.ts';

export interface Solution {
  verdict: 'win' | 'loss' | 'unknown';
  /** The winning line; empty for the other verdicts. */
  moves: Move[];
}

export interface SolveOptions {
  /** Asked about once a millisecond. When it says yes, the verdict is `unknown`. */
  shouldStop?: () => boolean;
}

/** Bounds the tables' memory, and the time to several seconds. */
const MOST_NODES = 10_000_000;
/** A player waits for this one. */
const MOST_NODES_FOR_ADVICE = 2_500_000;

/** Decides a deal in which all cards are known. Throws a `DealError` if it is no Klondike deal. */
export function solve(deal: Deal, { shouldStop }: SolveOptions = {}): Solution {
  const position = positionOf(readDeal(deal));
  const finding = runSlices(decide(position, MOST_NODES), shouldStop) ?? 'unknown';
  if (typeof finding === 'string') return { verdict: finding, moves: [] };
  return { verdict: 'win', moves: spellOut(position, stepsTo(finding))!.moves };
}

/** Decides a game in progress, in slices, and shortens the line for a player to follow. */
export function* advise(position: Position): Generator<void, Solution> {
  const finding = yield* decide(position, MOST_NODES_FOR_ADVICE);
  if (typeof finding === 'string') return { verdict: finding, moves: [] };
  return { verdict: 'win', moves: yield* shorten(position, stepsTo(finding)) };
}

/**
 * How many moves ago the game could last be won, as far as can be proven, or else the verdict on its start.
 * What can be won now could be won before, so halving the history finds the place.
 */
export function* lastWinnable(
  moves: number,
  positionBefore: (steps: number) => Position,
): Generator<void, number | 'loss' | 'unknown'> {
  const start = yield* decide(positionBefore(moves), MOST_NODES_FOR_ADVICE);
  if (typeof start === 'string') return start;
  let [notWinnable, winnable] = [-1, moves];
  while (winnable - notWinnable > 1) {
    const steps = (notWinnable + winnable) >> 1;
    const finding = yield* decide(positionBefore(steps), MOST_NODES_FOR_ADVICE);
    if (typeof finding === 'string') notWinnable = steps;
    else winnable = steps;
  }
  return winnable;
}
