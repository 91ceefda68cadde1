import {
  Fragment,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent as ReactKeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { mnemonicOf } from '../../i18n/index.ts';
import { classes } from '../dom/classes.ts';
import { altLetterOf, indexAfterKey, matchesShortcut } from '../dom/keys.ts';
import { Label } from '../widgets/Label.tsx';
import { enabledLeaves, type MenuEntry, type MenuItem } from './entries.ts';
import { Menu, type Entrance } from './Menu.tsx';
import type { Anchor } from './placement.ts';
import { useDismiss } from './useDismiss.ts';

export interface BarMenu {
  /** `&` marks the mnemonic. */
  label: string;
  entries: readonly MenuEntry[];
  /** Stands at the far right. */
  isHelp?: boolean;
}

export interface MenuBarProps {
  /** Names the bar. */
  label: string;
  /** The menus from left to right. */
  menus: readonly BarMenu[];
  /** Hides the bar; its items' shortcuts still work. */
  hidden?: boolean;
  /** Called when the first menu opens. */
  onOpen?: () => void;
  /** Called when the last menu closes, before a chosen item's `onSelect`. */
  onClose?: (chosen: boolean) => void;
}

interface OpenMenu {
  index: number;
  anchor: Anchor;
  entrance: Entrance;
}

/** A menu bar. Its shortcuts, F10, and Alt with a mnemonic work anywhere inside its parent element. */
export function MenuBar({ label, menus, hidden, onOpen, onClose }: MenuBarProps): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);
  const [open, setOpen] = useState<OpenMenu>();
  const [tabStop, setTabStop] = useState(0);

  const titles = (): HTMLElement[] => [...bar.current!.querySelectorAll<HTMLElement>('.cde-menu-bar-title')];

  function show(index: number, entrance: Entrance): void {
    if (!open) {
      opener.current = document.activeElement;
      onOpen?.();
    }
    setOpen({ index, entrance, anchor: titles()[index]!.getBoundingClientRect() });
  }

  function close(item?: MenuItem): void {
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    setOpen(undefined);
    onClose?.(item !== undefined);
    item?.onSelect?.();
  }
  useDismiss(bar, open && (() => close()));

  useEffect(() => {
    const scope = bar.current!.parentElement!;
    function handleShortcut(event: KeyboardEvent): void {
      if (event.defaultPrevented || open) return;
      const letter = altLetterOf(event);
      const index = matchesShortcut(event, 'F10')
        ? 0
        : menus.findIndex((menu) => mnemonicOf(menu.label) === letter);
      const item = enabledLeaves(menus).find(({ shortcut }) => shortcut && matchesShortcut(event, shortcut));
      if (index >= 0 && !hidden) show(index, 'first');
      else if (!item || editsText(event)) return;
      // A held key repeats a command such as Undo, but does not flip a toggle back and forth.
      else if (!event.repeat || item.checked === undefined) item.onSelect?.();
      event.preventDefault();
    }
    scope.addEventListener('keydown', handleShortcut);
    return () => scope.removeEventListener('keydown', handleShortcut);
  });

  function toggle(index: number, entrance: Entrance): void {
    if (open?.index === index) close();
    else show(index, entrance);
  }

  function press(event: PointerEvent, index: number): void {
    // A finger stays bound to the title it touched unless it is let go, and could not slide to the next.
    if (event.isTrusted) (event.target as Element).releasePointerCapture(event.pointerId);
    if (event.button === 0) toggle(index, 'menu');
  }

  function handleTitleKey(event: ReactKeyboardEvent, index: number): void {
    const next = indexAfterKey(event.key, index, menus.length, 'horizontal');
    if (next !== undefined) titles()[next]!.focus();
    else if (['Enter', ' ', 'ArrowDown'].includes(event.key)) show(index, 'first');
    else if (event.key === 'ArrowUp') show(index, 'last');
    else return;
    event.preventDefault();
  }

  return (
    <div ref={bar} role="menubar" className="cde-menu-bar cde-set-6" aria-label={label} hidden={hidden}>
      {menus.map((menu, index) => (
        <Fragment key={index}>
          <div
            role="menuitem"
            className={classes('cde-menu-bar-title', menu.isHelp && 'cde-menu-bar-help')}
            tabIndex={index === tabStop ? 0 : -1}
            aria-haspopup="menu"
            aria-expanded={open?.index === index}
            onFocus={() => setTabStop(index)}
            onPointerDown={(event) => press(event, index)}
            onPointerMove={() => open && open.index !== index && show(index, 'menu')}
            // The focus belongs to the menu that the press has just opened.
            onMouseDown={(event) => event.preventDefault()}
            // The click that follows a tap could land on the first row of that menu.
            onTouchEnd={(event) => event.cancelable && event.preventDefault()}
            // Assistive technology clicks without a pointer.
            onClick={(event) => event.detail === 0 && toggle(index, 'first')}
            onKeyDown={(event) => handleTitleKey(event, index)}
          >
            <Label text={menu.label} />
          </div>
          {open?.index === index && (
            <Menu
              label={menu.label}
              entries={menu.entries}
              anchor={open.anchor}
              side="below"
              entrance={open.entrance}
              onDone={close}
              onBack={() => close()}
              onSideways={(step) => show((index + step + menus.length) % menus.length, 'first')}
            />
          )}
        </Fragment>
      ))}
    </div>
  );
}

/** In a text field only the function keys are ours. */
function editsText({ target, key }: KeyboardEvent): boolean {
  return (target as Element).matches('input, textarea, select, [contenteditable]') && !/^F\d/.test(key);
}
