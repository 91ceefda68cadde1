import { useMemo, type ReactNode } from 'react';
import { Scoreboard } from '../scores/Scoreboard.ts';
import type { Database } from '../storage/Database.ts';
import type { Game } from '../view/game.ts';
import { tablesOf, useDialogTexts } from './names.ts';
import { ScoreTable } from './ScoreTable.tsx';
import { TableChooser } from './TableChooser.tsx';
import { useResults } from './useResults.ts';

interface GameScoresProps {
  game: Game;
  database: Database;
  /** The table to show first. */
  table?: string;
  /** The id of the result that is new. */
  highlight?: string;
  onWatch?: (id: string) => void;
}

/** A game's high scores. They are read when it mounts. */
export function GameScores({ game, database, table, ...rest }: GameScoresProps): ReactNode {
  const t = useDialogTexts(game);
  const { definition } = game;
  const results = useResults(
    useMemo(() => new Scoreboard(database, definition.rules.id), [database, definition]),
  );
  return (
    <TableChooser
      key={definition.rules.id}
      tables={tablesOf(definition)}
      first={table}
      results={results ?? []}
      t={t}
    >
      {(shown, ofTable) =>
        results && <ScoreTable definition={definition} table={shown} results={ofTable} t={t} {...rest} />
      }
    </TableChooser>
  );
}
