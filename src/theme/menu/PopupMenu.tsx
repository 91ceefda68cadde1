import { useMemo, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { MenuEntry, MenuItem } from './entries.ts';
import { Menu } from './Menu.tsx';
import { useDismiss } from './useDismiss.ts';

export interface PopupMenuProps {
  /** Names the menu. */
  label: string;
  /** Shows the label as a heading. */
  titled?: boolean;
  /** Items and separators. */
  entries: readonly MenuEntry[];
  /** A point of the viewport, or the button to open below, which is to close the menu when pressed again. */
  at: { x: number; y: number } | Element;
  /** Called when the menu is done, before a chosen item's `onSelect`. */
  onClose: () => void;
}

const keepInside = (event: SyntheticEvent): void => event.stopPropagation();

/** A menu that is open for as long as it is rendered. It gives the focus back when it closes. */
export function PopupMenu({ label, titled, entries, at, onClose }: PopupMenuProps): ReactNode {
  const owner = useRef<HTMLDivElement>(null);
  const [opener] = useState(() => document.activeElement);
  const [element, x, y] = at instanceof Element ? [at, 0, 0] : [undefined, at.x, at.y];
  const anchor = useMemo(
    () => element?.getBoundingClientRect() ?? { left: x + 1, top: y, right: x, bottom: y + 1 },
    [element, x, y],
  );

  function close(item?: MenuItem): void {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    onClose();
    item?.onSelect?.();
  }
  useDismiss(owner, () => close(), element);

  return (
    <div
      ref={owner}
      className="cde-contents"
      onPointerDown={keepInside}
      onClick={keepInside}
      onDoubleClick={keepInside}
      onContextMenu={keepInside}
    >
      <Menu
        label={label}
        titled={titled}
        entries={entries}
        anchor={anchor}
        side="below"
        entrance="first"
        onDone={close}
        onBack={() => close()}
      />
    </div>
  );
}
