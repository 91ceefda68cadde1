import {
  Fragment,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { mnemonicOf, withoutMnemonic } from '../../i18n/index.ts';
import { indexAfterKey, isTyping, letterOf } from '../dom/keys.ts';
import { itemsOf, type MenuEntry, type MenuItem } from './entries.ts';
import { MenuRow } from './MenuRow.tsx';
import { showMenuAt, type Anchor, type Side } from './placement.ts';

/** Where the focus goes when a menu opens: a pointer picks no row, and hovering takes no focus. */
export type Entrance = 'first' | 'last' | 'menu' | 'none';

interface MenuProps {
  label: string;
  titled?: boolean;
  entries: readonly MenuEntry[];
  anchor: Anchor;
  side: Side;
  entrance: Entrance;
  /** Closes every menu, having chosen this item or none. */
  onDone: (item?: MenuItem) => void;
  /** Closes this menu alone. */
  onBack: () => void;
  /** Moves on to a neighbour in the menu bar. */
  onSideways?: (step: number) => void;
}

interface Submenu {
  index: number;
  anchor: Anchor;
  entrance: Entrance;
}

/** A pointer that was already down when the menu opened must travel this far before its release chooses. */
const RELEASE_TRAVEL = 4;

/** One pane of a menu, and through itself its submenus. */
export function Menu(props: MenuProps): ReactNode {
  const { label, titled, entries, anchor, side, entrance, onDone, onBack, onSideways } = props;
  const pane = useRef<HTMLDivElement>(null);
  const slide = useRef<{ x: number; y: number } | 'pressed here'>(undefined);
  const [submenu, setSubmenu] = useState<Submenu>();
  const items = itemsOf(entries);

  useLayoutEffect(() => {
    const menu = pane.current!;
    showMenuAt(menu, anchor, side);
    if (entrance === 'none') return;
    const row = { first: rowsOf(menu)[0], last: rowsOf(menu).at(-1), menu: undefined }[entrance];
    (row ?? menu).focus({ preventScroll: true });
  }, [anchor, side, entrance]);

  function point(index: number, submenuEntrance?: Entrance): void {
    const row = rowsOf(pane.current!)[index];
    if (!row) return;
    const opens = submenuEntrance && items[index]?.entries && !items[index].disabled;
    row.focus();
    setSubmenu(opens ? { index, anchor: row.getBoundingClientRect(), entrance: submenuEntrance } : undefined);
  }

  function choose(index: number): void {
    const item = items[index];
    if (!item || item.disabled) return;
    if (item.entries) point(index, 'first');
    else onDone(item);
  }

  function handleKey(event: KeyboardEvent): void {
    event.stopPropagation();
    if (isTyping(event.nativeEvent) || event.ctrlKey || event.metaKey) return;
    const { key } = event;
    const index = rowsOf(pane.current!).findIndex((row) => row === event.target);
    const next = indexAfterKey(key, index, items.length, 'vertical');
    const marked = items.findIndex((item) => mnemonicOf(item.label) === letterOf(event));
    if (next !== undefined) point(next);
    // The key that opened the menu may still be down, and must not choose from it.
    else if (event.repeat && (key === 'Enter' || key === ' ' || marked >= 0)) return event.preventDefault();
    else if (key === 'Enter' || key === ' ' || (key === 'ArrowRight' && items[index]?.entries)) choose(index);
    else if (key === 'Escape' || (key === 'ArrowLeft' && side === 'beside')) onBack();
    else if (key === 'ArrowLeft' || key === 'ArrowRight') onSideways?.(key === 'ArrowLeft' ? -1 : 1);
    else if (key === 'Tab' || key === 'F10') onDone();
    else if (marked >= 0) choose(marked);
    else return;
    event.preventDefault();
  }

  function hover(event: PointerEvent, index: number): void {
    slide.current ??= { x: event.clientX, y: event.clientY };
    if (event.currentTarget !== document.activeElement && submenu?.index !== index) point(index, 'none');
  }

  // Press on the title, slide, release on a row. A press on the row itself ends in a click instead.
  function release({ clientX, clientY }: PointerEvent, index: number): void {
    const from = slide.current;
    if (typeof from === 'object' && Math.hypot(clientX - from.x, clientY - from.y) >= RELEASE_TRAVEL) {
      choose(index);
    }
  }

  const open = submenu && items[submenu.index];
  return (
    <div
      ref={pane}
      role="menu"
      className="cde-menu cde-scroll cde-set-6"
      tabIndex={-1}
      aria-label={withoutMnemonic(label)}
      onKeyDown={handleKey}
      onPointerDown={() => (slide.current = 'pressed here')}
      onContextMenu={(event) => event.preventDefault()}
    >
      {titled && (
        <div className="cde-menu-title" aria-hidden>
          {withoutMnemonic(label)}
        </div>
      )}
      {entries.map((entry, place) => {
        if (entry === 'separator') return <div key={place} role="separator" className="cde-groove" />;
        const index = items.indexOf(entry);
        return (
          <Fragment key={place}>
            <MenuRow
              item={entry}
              expanded={entry === open}
              onPointerMove={(event) => hover(event, index)}
              onPointerUp={(event) => release(event, index)}
              onClick={() => choose(index)}
            />
            {submenu && entry === open && (
              <Menu
                label={entry.label}
                entries={entry.entries ?? []}
                anchor={submenu.anchor}
                side="beside"
                entrance={submenu.entrance}
                onDone={onDone}
                onBack={() => point(index)}
                onSideways={onSideways}
              />
            )}
          </Fragment>
        );
      })}
    </div>
  );
}

function rowsOf(menu: HTMLElement): HTMLElement[] {
  return [...menu.children].filter((child): child is HTMLElement => child.matches('.cde-menu-row'));
}
