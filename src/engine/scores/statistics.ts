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
  /** Of the ranked games, won or lost; missing while there is none. */
  highestScore: number | undefined;
  meanScore: number | undefined;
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
  const scores = games.filter((game) => game.ranked).map((game) => game.score);
  return {
    played: games.length,
    wins,
    currentStreak,
    longestStreak,
    bestTime: extremeOf(times, Math.min),
    meanTime: meanOf(times),
    highestScore: extremeOf(scores, Math.max),
    meanScore: meanOf(scores),
  };
}

function extremeOf(values: readonly number[], pick: (a: number, b: number) => number): number | undefined {
  return values.length === 0 ? undefined : values.reduce((extreme, value) => pick(extreme, value));
}

function meanOf(values: readonly number[]): number | undefined {
  return values.length === 0 ? undefined : values.reduce((sum, value) => sum + value) / values.length;
}
