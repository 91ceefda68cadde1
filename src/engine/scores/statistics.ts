import type { Result } from './results.ts';

export interface Statistics {
  played: number;
  /** Oldest first. */
  wins: Result[];
  currentStreak: number;
  longestStreak: number;
  /** Of the ranked wins; missing while there is none. */
  bestTime: number | undefined;
  meanTime: number | undefined;
}

export function statisticsOf(results: readonly Result[]): Statistics {
  const games = results.toSorted((a, b) => a.date - b.date);
  let currentStreak = 0;
  let longestStreak = 0;
  for (const { won } of games) {
    currentStreak = won ? currentStreak + 1 : 0;
    longestStreak = Math.max(longestStreak, currentStreak);
  }
  const wins = games.filter((game) => game.won);
  const times = wins.filter((win) => win.ranked).map((win) => win.time);
  const none = times.length === 0;
  return {
    played: games.length,
    wins,
    currentStreak,
    longestStreak,
    bestTime: none ? undefined : times.reduce((best, time) => Math.min(best, time)),
    meanTime: none ? undefined : times.reduce((sum, time) => sum + time) / times.length,
  };
}
