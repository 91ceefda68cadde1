import type { HTMLAttributes, ReactNode } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { themeTexts } from '../texts.ts';
import { Label } from '../widgets/Label.tsx';
import type { MenuItem } from './entries.ts';

interface MenuRowProps extends HTMLAttributes<HTMLDivElement> {
  item: MenuItem;
  expanded: boolean;
}

export function MenuRow({ item, expanded, ...handlers }: MenuRowProps): ReactNode {
  const { label, shortcut, disabled, checked, radio, entries } = item;
  const shortcutName = useShortcutName();
  const choiceRole = radio ? 'menuitemradio' : 'menuitemcheckbox';
  return (
    <div
      role={checked === undefined ? 'menuitem' : choiceRole}
      className="cde-menu-row"
      tabIndex={-1}
      aria-checked={checked}
      aria-disabled={disabled}
      aria-haspopup={entries && 'menu'}
      aria-expanded={entries && expanded}
      aria-keyshortcuts={shortcut?.replace('Ctrl', 'Control')}
      {...handlers}
    >
      <span className="cde-menu-mark">
        {checked !== undefined && <span className={radio ? 'cde-radio' : 'cde-toggle'} />}
      </span>
      <Label text={label} />
      <span className={entries ? 'cde-menu-arrow' : 'cde-menu-shortcut'} aria-hidden>
        {shortcut && shortcutName(shortcut)}
      </span>
    </div>
  );
}

/** Spells a shortcut such as `Ctrl+Z` as the user's keyboard does. */
export function useShortcutName(): (shortcut: string) => string {
  const t = useTranslate(themeTexts);
  return (shortcut) =>
    shortcut.replace(/\w+/g, (name) => {
      const key = `key.${name}`;
      return t.has(key) ? t(key) : name;
    });
}
