import { useCallback } from 'react';
import type { Result } from '../../../engine/scores/results.ts';
import { Scoreboard } from '../../../engine/scores/Scoreboard.ts';
import type { Database } from '../../../engine/storage/Database.ts';
import { useStored } from '../useStored.ts';

/** A game's results, kept up to date while it is played in another window. */
export function useLiveResults(game: string): Result[] | undefined {
  const read = useCallback((database: Database) => new Scoreboard(database, game).results(), [game]);
  return useStored(`results/${game}/`, read);
}
