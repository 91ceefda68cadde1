import type { CSSProperties, ReactNode } from 'react';
import type { ViewProps } from '../../../engine/index.ts';
import { Button } from '../../../theme/index.ts';
import type { SandsTypes, Tile } from '../presenter/types.ts';
import { Portrait } from './Portrait.tsx';
import { twoWay } from './twoWay.ts';

export function shareStyle(percent: number): CSSProperties {
  return { '--cde-sands-share': `${percent}%` } as CSSProperties;
}

export function BuildButton({
  tile,
  send,
  t,
}: { tile: Tile } & Pick<ViewProps<SandsTypes>, 'send' | 't'>): ReactNode {
  const { kind, cost, available, queued, status, percent, note, placing, suggested } = tile;
  return (
    <div
      className="cde-sands-offer"
      data-status={status}
      data-queued={queued > 0 || undefined}
      data-suggested={suggested || undefined}
    >
      <Button
        className="cde-sands-tile"
        title={t(note)}
        aria-disabled={!available}
        aria-pressed={status === 'ready' ? placing : undefined}
        data-aims={status === 'ready' || undefined}
        {...twoWay(kind, send)}
      >
        <Portrait kind={kind} />
        <span className="cde-sands-name">{t(`control.${kind}`)}</span>{' '}
        <span className="cde-sands-price">{t(`tile.${status}`, { cost, percent })}</span>
        {queued > 1 && <span className="cde-sands-count">{queued}</span>}
        {queued > 0 && <span className="cde-sands-progress" style={shareStyle(percent)} />}
      </Button>
    </div>
  );
}
