import { useEffect, useState } from 'react';
import type { Result } from '../scores/results.ts';
import type { Scoreboard } from '../scores/Scoreboard.ts';

/** All of a game's results, once they have been read. */
export function useResults(scoreboard: Scoreboard): Result[] | undefined {
  const [read, setRead] = useState<{ from: Scoreboard; results: Result[] }>();
  useEffect(() => {
    let wanted = true;
    void scoreboard.results().then((results) => wanted && setRead({ from: scoreboard, results }));
    return () => void (wanted = false);
  }, [scoreboard]);
  return read?.from === scoreboard ? read.results : undefined;
}
