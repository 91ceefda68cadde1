import type { MouseEvent, ReactNode } from 'react';
import { formatDuration, type ViewProps } from '../../../engine/index.ts';
import { Button, inertWhen } from '../../../theme/index.ts';
import { GROUPS } from '../presenter/controls.ts';
import type { SandsTypes } from '../presenter/types.ts';
import { BuildButton, shareStyle } from './BuildButton.tsx';
import { Minimap } from './Minimap.tsx';
import { Portrait } from './Portrait.tsx';
import { twoWay } from './twoWay.ts';

type Props = ViewProps<SandsTypes>;

/** The map keeps the keyboard after a click, and gets it from a button that calls for pointing at the map. */
function focusMap({ currentTarget, target, detail }: MouseEvent): void {
  if (detail === 0 && !(target as Element).closest('[data-aims]')) return;
  currentTarget
    .closest('.cde-stage')!
    .querySelector<HTMLElement>('.cde-surface')!
    .focus({ preventScroll: true });
}

function Messages({ model: { objective, advice, notices }, t }: Props): ReactNode {
  return (
    <div className="cde-sands-messages">
      {objective && (
        <div className="cde-sands-message">
          <p className="cde-sands-objective">{t(objective)}</p>
          <p className="cde-text" role="status">
            {advice && t(advice)}
          </p>
        </div>
      )}
      {notices.map(({ text, urgent }) => (
        <p key={t(text)} className="cde-sands-message" data-urgent={urgent || undefined}>
          {t(text)}
        </p>
      ))}
    </div>
  );
}

function Gauges({ model, t }: Props): ReactNode {
  return (
    <dl className="cde-sands-gauges">
      {model.gauges.map(({ label, text, percent, tone }) => (
        <div key={label} className="cde-sands-gauge cde-sunken" data-tone={tone} style={shareStyle(percent)}>
          <dt className="cde-text">{t(label)}</dt>
          <dd className="cde-strong">{t(text)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Orders({ model, send, t }: Props): ReactNode {
  return (
    <div className="cde-sands-orders">
      <p className="cde-sands-selection">
        <span className="cde-strong">{t(model.selection)}</span>{' '}
        <span className="cde-text">{formatDuration(model.seconds * 1000, t.language)}</span>
      </p>
      {model.orders.map(({ order, label, enabled, pressed }) => (
        <Button
          key={order}
          className="cde-sands-order"
          title={t(`control.${order}`)}
          disabled={!enabled}
          aria-pressed={pressed}
          data-aims
          onClick={() => send({ type: 'button', control: order, shift: false })}
        >
          {t(label ?? `order.${order}`)}
        </Button>
      ))}
      <div className="cde-sands-groups">
        {model.groups.map((count, index) => (
          <Button
            key={index}
            className="cde-sands-order"
            title={t('group.hint')}
            aria-label={t('group.label', { number: index + 1, count })}
            data-filled={count > 0 || undefined}
            {...twoWay(GROUPS[index]!, send)}
          >
            {index + 1}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function Panel(props: Props): ReactNode {
  const { model, scene, send, t } = props;
  // The briefing and the demo behind it have the whole window.
  if (scene === 'title') return null;
  return (
    <>
      <Messages {...props} />
      <div
        className="cde-sands-panel cde-raised"
        ref={inertWhen(scene !== 'playing')}
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={(event) => send({ type: 'panel', touch: event.pointerType === 'touch' })}
        onClick={focusMap}
      >
        <Minimap {...props} />
        <Gauges {...props} />
        <div className="cde-sands-offers">
          {model.tiles.map((tile) => (
            <BuildButton key={tile.kind} tile={tile} send={send} t={t} />
          ))}
          {model.forces.map(({ kind, counts }) => (
            <p key={kind} className="cde-sands-tile">
              <Portrait kind={kind} />
              <span className="cde-sands-name">{t(`control.${kind}`)}</span>{' '}
              <span className="cde-sands-price">{counts.join(' : ')}</span>
            </p>
          ))}
        </div>
        <Orders {...props} />
      </div>
    </>
  );
}
