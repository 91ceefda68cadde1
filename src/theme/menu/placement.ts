export type Anchor = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

export type Side = 'below' | 'beside';

/** Shows a menu next to its anchor. In the top layer no clipped or transformed ancestor can cut it off. */
export function showMenuAt(menu: HTMLElement, anchor: Anchor, side: Side): void {
  menu.popover = 'manual';
  menu.togglePopover?.(true);
  // Over its own button, a menu would put a command under the finger that opens it.
  if (side === 'below' && anchor.bottom - anchor.top > 1) {
    menu.style.maxHeight = `${Math.floor(Math.max(anchor.top, window.innerHeight - anchor.bottom))}px`;
  }
  const { clientWidth } = menu.ownerDocument.documentElement;
  const [before, after] = side === 'below' ? [anchor.right, anchor.left] : [anchor.left, anchor.right];
  const [above, below] = side === 'below' ? [anchor.top, anchor.bottom] : [anchor.bottom, anchor.top - 1];
  menu.style.left = `${fit(before, after, menu.offsetWidth, clientWidth)}px`;
  menu.style.top = `${fit(above, below, menu.offsetHeight, window.innerHeight)}px`;
}

/** Begins at `start` if there is room, else ends at `end`, else goes as far as it can. */
function fit(end: number, start: number, size: number, room: number): number {
  if (start + size <= room) return Math.max(0, start);
  return end - size >= 0 ? Math.min(end, room) - size : Math.max(0, room - size);
}
