import * as v from 'valibot';
import type { Outcome, Schema } from '../core/index.ts';

const TABLE_LENGTH = 10;

/** Where games without a score table are counted. */
export const UNRANKED_TABLE = 'custom';

/** `fastest` and `lowest` rank only wins. Equal scores go by time, and equal times by date. */
export type Ranking = 'fastest' | 'highest' | 'lowest';

/** One finished game. High scores, statistics and unlocked levels all derive from these. */
export interface Result extends Outcome {
  id: string;
  table: string;
  /** Milliseconds since 1970. */
  date: number;
  /** Game time in milliseconds. */
  time: number;
  seed: number;
  ranked: boolean;
  name: string;
  /** Given up, not played to its end. */
  abandoned?: boolean;
}

const finite = v.pipe(v.number(), v.finite());
const LAST_DATE = 8.64e15;

export const resultSchema: Schema<Result> = v.object({
  id: v.string(),
  table: v.string(),
  date: v.pipe(finite, v.minValue(0), v.maxValue(LAST_DATE)),
  time: finite,
  seed: finite,
  ranked: v.boolean(),
  name: v.string(),
  abandoned: v.optional(v.boolean()),
  won: v.boolean(),
  score: finite,
  details: v.optional(v.record(v.string(), finite)),
});

export function rankingOf(
  scores: { ranking: Ranking | ((table: string) => Ranking) },
  table: string,
): Ranking {
  return typeof scores.ranking === 'function' ? scores.ranking(table) : scores.ranking;
}

export function highScores(results: readonly Result[], ranking: Ranking): Result[] {
  const weight = { fastest: 0, highest: -1, lowest: 1 }[ranking];
  return results
    .filter((result) => result.ranked && (result.won || ranking === 'highest'))
    .sort((a, b) => weight * (a.score - b.score) || a.time - b.time || a.date - b.date)
    .slice(0, TABLE_LENGTH);
}
