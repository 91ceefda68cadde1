import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Box } from '../../engine/core/index.ts';
import { useTranslate, withoutMnemonic } from '../../i18n/index.ts';
import { useDesk } from '../context.ts';
import type { Adjustment } from '../Desk.ts';
import { shellTexts } from '../texts.ts';
import { nudged } from '../windows/geometry.ts';
import { put } from '../windows/manager.ts';
import { figuresOf } from './gauge.ts';

const STEP = 16;

/** Tells a window's place or size, and holds the keyboard while the arrow keys change it. */
export function Readout({ id, kind, box }: { id: string; kind: Adjustment['kind']; box: Box }): ReactNode {
  const desk = useDesk();
  const t = useTranslate(shellTexts);
  const readout = useRef<HTMLDivElement>(null);
  useEffect(() => readout.current!.focus({ preventScroll: true }), []);

  function handleKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = nudged(box, kind, event.key, event.shiftKey ? 1 : STEP, desk.state.area);
    if (next) desk.arrange((layout) => put(layout, id, next));
    else if (event.key === 'Enter') desk.endAdjustment('keep');
    else if (event.key === 'Escape') desk.endAdjustment('cancel');
    // These would scroll the page, and the desktop out of sight.
    else if (!['PageUp', 'PageDown', 'Home', 'End', ' '].includes(event.key)) return;
    event.preventDefault();
  }

  return (
    <div
      ref={readout}
      role="application"
      className="cde-readout cde-raised cde-set-2"
      tabIndex={-1}
      aria-label={`${withoutMnemonic(t(`window.${kind}`))}: ${t('adjust.keys')}`}
      onKeyDown={handleKey}
      onBlur={() => desk.endAdjustment('keep')}
    >
      <p role="status" className="cde-strong">
        {figuresOf(kind, box)}
      </p>
      {t('adjust.keys')}
    </div>
  );
}
