import * as v from 'valibot';
import type { Match } from './match.ts';

/** A match, and what the score tables need to know about it. */
export interface Round<Played extends Match = Match> {
  match: Played;
  id: string;
  preset?: string;
  table?: string;
  assisted: boolean;
  /** The player asked for this very board, so it outlasts a reload or a new setting even before the first move. */
  chosen?: boolean;
  /** Its result is in the statistics, so playing on after an undo adds no second one. */
  counted: boolean;
}

const savedRound = v.object({
  match: v.unknown(),
  id: v.string(),
  preset: v.optional(v.string()),
  table: v.optional(v.string()),
  assisted: v.boolean(),
  chosen: v.optional(v.boolean()),
  counted: v.boolean(),
});

export function isWorthKeeping({ match, chosen }: Round): boolean {
  return match.underWay || chosen === true;
}

export function saveRound(round: Round): unknown {
  return { ...round, match: round.match.save() };
}

/** Rejects a save that is damaged or from other rules. */
export async function restoreRound<Played extends Match>(
  saved: unknown,
  restoreMatch: (saved: unknown) => Played | Promise<Played>,
): Promise<Round<Played>> {
  const round = v.parse(savedRound, saved);
  return { ...round, match: await restoreMatch(round.match) };
}
