import type { CSSProperties, ReactNode } from 'react';
import type { ViewProps } from '../../../engine/index.ts';
import { Button } from '../../../theme/index.ts';
import type { SandsTypes, Tile } from '../presenter/types.ts';
import { Portrait } from './Portrait.tsx';

export function shareStyle(percent: number): CSSProperties {
  return { '--cde-sands-share': `${percent}%` } as CSSProperties;
}

export function BuildButton({
  tile,
  send,
  t,
}: { tile: Tile } & Pick<ViewProps<SandsTypes>, 'send' | 't'>): ReactNode {
  const { kind, cost, available, queued, status, percent, note, placing, suggested } = tile;
  const name = t(`control.${kind}`);
  const press = (shift: boolean): void => send({ type: 'button', control: kind, shift });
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
        onClick={(event) => press(event.shiftKey)}
        onContextMenu={() => press(true)}
      >
        <Portrait kind={kind} />
        <span className="cde-sands-name">{name}</span>{' '}
        <span className="cde-sands-price">{t(`tile.${status}`, { cost, percent })}</span>
        {queued > 1 && <span className="cde-sands-count">{queued}</span>}
        {queued > 0 && <span className="cde-sands-progress" style={shareStyle(percent)} />}
      </Button>
      {queued > 0 && (
        <Button
          className="cde-sands-cancel"
          aria-label={t('tile.cancel', { name })}
          onClick={() => press(true)}
        >
          ×
        </Button>
      )}
    </div>
  );
}
