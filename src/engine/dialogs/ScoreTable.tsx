import type { ReactNode } from 'react';
import { formatDate, formatDuration, type Translate } from '../../i18n/index.ts';
import { Button, ScrollArea } from '../../theme/index.ts';
import type { GameDefinition } from '../definition.ts';
import { highScores, rankingOf, type Result } from '../scores/results.ts';
import { tableName } from './names.ts';

interface ScoreTableProps {
  definition: GameDefinition;
  table: string;
  results: readonly Result[];
  t: Translate;
  /** The id of the row that is new. */
  highlight?: string;
  onWatch?: (id: string) => void;
}

interface Column {
  label: string;
  cell(result: Result): string;
}

/** Not scrollIntoView, which would scroll the host's page as well. */
function bringIntoSight(row: HTMLElement | null): void {
  const area = row?.closest('.cde-scroll');
  if (row && area) area.scrollTop = row.offsetTop + row.offsetHeight - area.clientHeight;
}

export function ScoreTable({
  definition,
  table,
  results,
  t,
  highlight,
  onWatch,
}: ScoreTableProps): ReactNode {
  const ranking = rankingOf(definition.scores, table);
  const rows = highScores(results, ranking);
  if (rows.length === 0) return <p className="cde-empty cde-sunken cde-set-4">{t('scores.none')}</p>;

  const number = (value: number): string => value.toLocaleString(t.language, { maximumFractionDigits: 2 });
  const own = (definition.scores.columns ?? []).map((column): Column => ({
    label: t(column.label),
    cell(result) {
      const value = column.value(result);
      if (value === undefined) return '';
      return typeof value === 'number' ? number(value) : t(value);
    },
  }));
  const columns: Column[] = [
    ...(ranking === 'fastest'
      ? []
      : [{ label: t('scores.score'), cell: (result: Result) => number(result.score) }]),
    {
      label: t('scores.time'),
      cell: ({ time }) => formatDuration(time, t.language, ranking === 'fastest' ? 3 : 0),
    },
    ...own.filter((column) => rows.some((row) => column.cell(row))),
    { label: t('scores.date'), cell: ({ date }) => formatDate(date, t.language) },
  ];

  return (
    <ScrollArea label={tableName(t, table)} className="cde-set-4">
      <table className="cde-table">
        <thead>
          <tr>
            {[t('scores.rank'), t('scores.name'), ...columns.map((column) => column.label)].map(
              (label, index) => (
                <th key={index} scope="col" className={index === 1 ? 'cde-cell' : 'cde-cell cde-figure'}>
                  {label}
                </th>
              ),
            )}
            {onWatch && (
              <th scope="col" className="cde-cell">
                <span className="cde-spoken">{t('replay.title')}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={row.id}
              ref={row.id === highlight ? bringIntoSight : undefined}
              className="cde-table-row"
              aria-current={row.id === highlight || undefined}
            >
              <td className="cde-cell cde-figure">{number(index + 1)}</td>
              <td className="cde-cell cde-player">{row.name || t('scores.anonymous')}</td>
              {columns.map((column) => (
                <td key={column.label} className="cde-cell cde-figure">
                  {column.cell(row)}
                </td>
              ))}
              {onWatch && (
                <td className="cde-cell">
                  {row.won && (
                    <Button
                      className="cde-watch cde-set-6"
                      aria-label={t('replay.ofRank', { rank: index + 1 })}
                      onClick={() => onWatch(row.id)}
                    />
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollArea>
  );
}
