import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { useDesk } from '../context.ts';
import { Clock } from '../panel/Clock.tsx';
import { shellTexts } from '../texts.ts';

/** Hides the desktop behind a drifting clock. There is no password. */
export function ScreenSaver(): ReactNode {
  const desk = useDesk();
  const t = useTranslate(shellTexts);

  function handleKey(event: KeyboardEvent): void {
    const isForTheBrowser = event.altKey || event.ctrlKey || event.metaKey || /^(F\d|Shift)/.test(event.key);
    if (isForTheBrowser) return;
    // Tab unlocks too, since no later key would come here, and goes on its way.
    if (event.key !== 'Tab') event.preventDefault();
    // The key that locked the desktop may still be down.
    if (!event.repeat) desk.setLocked(false);
  }

  return (
    <button type="button" className="cde-saver" onClick={() => desk.setLocked(false)} onKeyDown={handleKey}>
      <span className="cde-saver-plate">
        <Clock />
        {t('lock.hint')}
      </span>
    </button>
  );
}
