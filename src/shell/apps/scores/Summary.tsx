import { type ReactNode } from 'react';
import type { Result } from '../../../engine/scores/results.ts';
import { formatDate, formatDuration, useTranslate } from '../../../i18n/index.ts';
import { ScrollArea } from '../../../theme/index.ts';
import { gameOf, type App } from '../../app.ts';
import { useAppTitle } from '../../context.ts';
import { useLiveResults } from './useLiveResults.ts';
import { scoresTexts } from './texts.ts';

const COLUMNS = ['played', 'won', 'time', 'last'] as const;

/** How much each game has been played. A deferred game goes by its app's id, so that none has to be loaded. */
export function Summary({ games }: { games: readonly App[] }): ReactNode {
  const t = useTranslate(scoresTexts);
  return (
    <ScrollArea label={t('all')} className="cde-set-4">
      <table className="cde-table">
        <thead>
          <tr>
            <th scope="col" className="cde-cell">
              {t('game')}
            </th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" className="cde-cell cde-figure">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games.map((game) => (
            <Row key={game.id} app={game} />
          ))}
        </tbody>
      </table>
    </ScrollArea>
  );
}

function Row({ app }: { app: App }): ReactNode {
  const { language } = useTranslate(scoresTexts);
  const titleOf = useAppTitle();
  const results = useLiveResults(gameOf(app.component)?.definition.rules.id ?? app.id);
  const figures = results?.length ? figuresOf(results, language) : undefined;
  return (
    <tr>
      <td className="cde-cell">{titleOf(app)}</td>
      {COLUMNS.map((column) => (
        <td key={column} className="cde-cell cde-figure">
          {results && (figures?.[column] ?? '–')}
        </td>
      ))}
    </tr>
  );
}

function figuresOf(results: readonly Result[], language: string): Record<(typeof COLUMNS)[number], string> {
  return {
    played: results.length.toLocaleString(language),
    won: results.filter((result) => result.won).length.toLocaleString(language),
    time: formatDuration(
      results.reduce((sum, { time }) => sum + time, 0),
      language,
    ),
    last: formatDate(
      results.reduce((latest, { date }) => Math.max(latest, date), 0),
      language,
    ),
  };
}
