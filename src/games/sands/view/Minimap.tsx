import type { PointerEvent, ReactNode } from 'react';
import type { ViewProps } from '../../../engine/index.ts';
import type { SandsTypes } from '../presenter/types.ts';

const PIXELS = 256;
const RIGHT_BUTTON = 2;

/** The renderer paints it. */
export function Minimap({ model, send, t }: ViewProps<SandsTypes>): ReactNode {
  function report(event: PointerEvent, gesture: 'press' | 'drag' | 'order'): void {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    send({
      type: 'minimap',
      gesture,
      at: { x: (event.clientX - left) / width, y: (event.clientY - top) / height },
    });
  }

  function press(event: PointerEvent): void {
    if (event.isTrusted && event.button !== RIGHT_BUTTON)
      event.currentTarget.setPointerCapture(event.pointerId);
    report(event, event.button === RIGHT_BUTTON ? 'order' : 'press');
  }

  return (
    <div className="cde-sands-radar cde-sunken">
      <canvas
        className="cde-sands-minimap"
        width={PIXELS}
        height={PIXELS}
        aria-hidden
        onPointerDown={press}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && report(event, 'drag')
        }
      />
      {!model.minimapLit && <p className="cde-sands-dark">{t('minimap.dark')}</p>}
    </div>
  );
}
