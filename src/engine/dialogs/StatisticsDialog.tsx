import { Fragment, type ReactNode } from 'react';
import { formatDuration, type Translate } from '../../i18n/index.ts';
import { Dialog } from '../../theme/index.ts';
import { rankingOf, UNRANKED_TABLE, type Ranking, type Result } from '../scores/results.ts';
import { statisticsOf } from '../scores/statistics.ts';
import type { SessionDialogProps } from '../view/OpenDialog.tsx';
import { tablesOf, useDialogTexts } from './names.ts';
import { TableChooser } from './TableChooser.tsx';
import { TimeChart } from './TimeChart.tsx';
import { useResults } from './useResults.ts';

export function StatisticsDialog({ game, session, close }: SessionDialogProps): ReactNode {
  const t = useDialogTexts(game);
  const results = useResults(session.referee.scoreboard);
  if (!results) return null;
  const tables = [...new Set([...tablesOf(game.definition), ...results.map((result) => result.table)])];
  return (
    <Dialog title={t('statistics.title')} className="cde-statistics" focus="button" onClose={() => close()}>
      <TableChooser tables={tables} first={session.table ?? UNRANKED_TABLE} results={results} t={t}>
        {(table, ofTable) => (
          <Figures results={ofTable} ranking={rankingOf(game.definition.scores, table)} t={t} />
        )}
      </TableChooser>
    </Dialog>
  );
}

interface FiguresProps {
  results: readonly Result[];
  ranking: Ranking;
  t: Translate;
}

function Figures({ results, ranking, t }: FiguresProps): ReactNode {
  const { played, wins, currentStreak, longestStreak, bestTime, meanTime, highestScore, meanScore } =
    statisticsOf(results);
  const time = (value: number | undefined): string | undefined =>
    value === undefined ? undefined : formatDuration(value, t.language, 3);
  const figures = {
    'statistics.played': played,
    'statistics.won': t('statistics.share', {
      won: wins.length,
      percent: Math.round((100 * wins.length) / (played || 1)),
    }),
    'statistics.currentStreak': currentStreak,
    'statistics.longestStreak': longestStreak,
    ...(ranking === 'highest' && {
      'statistics.highestScore': highestScore,
      'statistics.meanScore': meanScore && Math.round(meanScore),
    }),
    'statistics.bestTime': time(bestTime),
    'statistics.meanTime': time(meanTime),
  };
  const times = wins.filter((win) => win.ranked).map((win) => win.time);
  return (
    <>
      <dl className="cde-figures">
        {Object.entries(figures).map(
          ([key, value]) =>
            value !== undefined && (
              <Fragment key={key}>
                <dt className="cde-text">{t(key)}</dt>
                <dd className="cde-figure">{value.toLocaleString(t.language)}</dd>
              </Fragment>
            ),
        )}
      </dl>
      {times.length > 0 && <TimeChart times={times} t={t} />}
    </>
  );
}
