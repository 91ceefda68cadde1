import { useState, type ReactNode } from 'react';
import type { Translate } from '../../i18n/index.ts';
import { OptionMenu } from '../../theme/index.ts';
import type { Result } from '../scores/results.ts';
import { tableName } from './names.ts';

interface TableChooserProps {
  tables: readonly string[];
  first: string | undefined;
  results: readonly Result[];
  t: Translate;
  children: (table: string, results: Result[]) => ReactNode;
}

/** Shows one of a game's tables at a time, and a menu of them where there are several. */
export function TableChooser({ tables, first, results, t, children }: TableChooserProps): ReactNode {
  const [table, setTable] = useState(tables.find((name) => name === first) ?? tables[0]!);
  const options = tables.map((value) => ({ value, label: tableName(t, value) }));
  return (
    <>
      {tables.length > 1 && (
        <OptionMenu label={t('scores.table')} options={options} value={table} onChange={setTable} />
      )}
      {children(
        table,
        results.filter((result) => result.table === table),
      )}
    </>
  );
}
