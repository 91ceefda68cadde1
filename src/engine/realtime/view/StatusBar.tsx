import type { ReactNode } from 'react';
import { formatDuration, type Translate } from '../../../i18n/index.ts';
import type { StatusItem } from '../definition.ts';

export function StatusBar({ items, t }: { items: readonly StatusItem[]; t: Translate }): ReactNode {
  function show({ value, clock }: StatusItem): string {
    if (typeof value !== 'number') return t(value);
    return clock ? formatDuration(value * 1000, t.language) : value.toLocaleString(t.language);
  }
  return (
    items.length > 0 && (
      <dl className="cde-status cde-raised">
        {items.map((item, index) => (
          <div key={index} className="cde-status-item">
            <dt className="cde-status-label">{t(item.label)}</dt>
            <dd className="cde-status-value cde-sunken cde-set-4">{show(item)}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
