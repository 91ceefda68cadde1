import { type ReactNode } from 'react';
import { tablesOf, useDialogTexts } from '../../../engine/dialogs/names.ts';
import { ScoreTable } from '../../../engine/dialogs/ScoreTable.tsx';
import { TableChooser } from '../../../engine/dialogs/TableChooser.tsx';
import type { Game } from '../../../engine/view/game.ts';
import { useLiveResults } from './useLiveResults.ts';

/** A game's tables, kept up to date while it is played. The one that was played last comes first. */
export function HighScores({ game }: { game: Game }): ReactNode {
  const t = useDialogTexts(game);
  const { definition } = game;
  const { id } = definition.rules;
  const results = useLiveResults(id);
  if (!results) return null;
  const latest = results.toSorted((a, b) => a.date - b.date).findLast((result) => result.ranked);
  return (
    <TableChooser tables={tablesOf(definition)} first={latest?.table} results={results} t={t}>
      {(table, ofTable) => <ScoreTable definition={definition} table={table} results={ofTable} t={t} />}
    </TableChooser>
  );
}
