import { useCallback, useLayoutEffect, useRef, type PointerEvent, type RefObject } from 'react';
import { scaleOf, startDrag } from '../dom/drag.ts';
import { observeSize } from '../dom/observeSize.ts';

/** Keeps a dialog centred on its host and inside its bounds. Returns the handler that drags it. */
export function useDialogPosition(
  dialogRef: RefObject<HTMLElement | null>,
  host: HTMLElement,
  bounds: HTMLElement,
): (event: PointerEvent<HTMLElement>) => void {
  const offset = useRef({ x: 0, y: 0 });

  const place = useCallback(() => {
    const element = dialogRef.current;
    if (!element) return;
    const scale = scaleOf(bounds);
    const outer = bounds.getBoundingClientRect();
    const inner = host.getBoundingClientRect();
    element.style.maxWidth = `${bounds.clientWidth}px`;
    element.style.maxHeight = `${bounds.clientHeight}px`;

    const along = (shift: number, size: number, hostSize: number, low: number, room: number): number =>
      Math.round(Math.max(low, Math.min(low + room - size, (hostSize - size) / 2 + shift)));
    const { offsetWidth: width, offsetHeight: height } = element;
    const left = (outer.left - inner.left) / scale.x;
    const top = (outer.top - inner.top) / scale.y;
    element.style.left = `${along(offset.current.x, width, host.clientWidth, left, bounds.clientWidth)}px`;
    element.style.top = `${along(offset.current.y, height, host.clientHeight, top, bounds.clientHeight)}px`;
  }, [dialogRef, host, bounds]);

  useLayoutEffect(() => {
    place();
    return observeSize([dialogRef.current!, host, bounds], place);
  }, [dialogRef, host, bounds, place]);

  return (event) => {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = dialogRef.current!;
    const x = offsetLeft - (host.clientWidth - offsetWidth) / 2;
    const y = offsetTop - (host.clientHeight - offsetHeight) / 2;
    startDrag(event, {
      space: bounds,
      onMove(dx, dy) {
        offset.current = { x: x + dx, y: y + dy };
        place();
      },
    });
  };
}
