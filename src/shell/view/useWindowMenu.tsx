import {
  useState,
  type ButtonHTMLAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Point } from '../../engine/core/index.ts';
import { useTranslate } from '../../i18n/index.ts';
import { matchesShortcut, PopupMenu } from '../../theme/index.ts';
import { useDesk } from '../context.ts';
import { windowMenu } from '../menus.ts';
import { SHORTCUTS } from '../shortcuts.ts';
import { shellTexts } from '../texts.ts';
import type { AppWindow } from '../windows/layout.ts';
import { focusInside } from './focus.ts';

interface WindowMenu {
  /** The menu, while it is open. */
  element: ReactNode;
  buttonProps: ButtonHTMLAttributes<HTMLButtonElement>;
  onKeyDown: (event: KeyboardEvent) => void;
  onContextMenu: (event: MouseEvent) => void;
}

/** The menu that a window's frame and its icon share. The keyboard opens it below the first button. */
export function useWindowMenu(window: AppWindow): WindowMenu {
  const desk = useDesk();
  const t = useTranslate(shellTexts);
  const [at, setAt] = useState<Point | Element>();
  return {
    element: at && (
      <PopupMenu
        label={t('window.menu')}
        entries={windowMenu(desk, window, t)}
        at={at}
        onClose={() => setAt(undefined)}
      />
    ),
    buttonProps: {
      'aria-haspopup': 'menu',
      'aria-expanded': at !== undefined,
      'aria-keyshortcuts': SHORTCUTS.windowMenu,
      onClick({ currentTarget }) {
        setAt(at ? undefined : currentTarget);
        if (at) focusInside(currentTarget.closest('.cde-window, .cde-icon')!);
      },
    },
    onKeyDown(event) {
      if (event.defaultPrevented || !matchesShortcut(event.nativeEvent, SHORTCUTS.windowMenu)) return;
      event.preventDefault();
      setAt(event.currentTarget.querySelector('button')!);
    },
    onContextMenu(event) {
      event.preventDefault();
      event.stopPropagation();
      setAt({ x: event.clientX, y: event.clientY });
    },
  };
}
