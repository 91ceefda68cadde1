import type { PointerEvent as ReactPointerEvent } from 'react';

export interface DragHandlers {
  /** An element whose CSS pixels the offsets are given in. The larger it is, the more exact they are. */
  space: HTMLElement;
  /** Called once, when the pointer has gone far enough for this to be a drag and not a click. */
  onStart?(): void;
  /** The offset from where the pointer went down. */
  onMove(dx: number, dy: number, event: PointerEvent): void;
  onEnd?(how: 'clicked' | 'dropped' | 'cancelled'): void;
}

const DRAG_THRESHOLD = 4;

/** How much the transforms of an element's ancestors stretch it. */
export function scaleOf(element: HTMLElement): { x: number; y: number } {
  const { width, height } = element.getBoundingClientRect();
  return { x: width / element.offsetWidth || 1, y: height / element.offsetHeight || 1 };
}

/** In Chromium a flick goes on as a fling even where nothing scrolls, and the next tap only stops it. */
export function preventFlings(element: Element, signal: AbortSignal): void {
  element.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
}

/**
 * Follows one pointer from its `pointerdown` until it is released or lost, also over iframes and under
 * scaled ancestors. Returns a function that cancels the drag.
 */
export function startDrag(down: ReactPointerEvent<Element>, handlers: DragHandlers): () => void {
  const { currentTarget: handle, pointerId, clientX, clientY } = down;
  const scale = scaleOf(handlers.space);
  const listeners = new AbortController();
  let dragging = false;

  function end(how: 'clicked' | 'dropped' | 'cancelled'): void {
    if (listeners.signal.aborted) return;
    listeners.abort();
    handlers.onEnd?.(how);
  }

  function move(event: PointerEvent): void {
    const dx = event.clientX - clientX;
    const dy = event.clientY - clientY;
    if (!dragging) {
      if (Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
      dragging = true;
      preventFlings(handle, listeners.signal);
      handlers.onStart?.();
    }
    handlers.onMove(dx / scale.x, dy / scale.y, event);
  }

  function listen(
    type: 'pointermove' | 'pointerup' | 'pointercancel' | 'lostpointercapture',
    listener: (event: PointerEvent) => void,
  ): void {
    // On the document, because the handle may be removed while it is dragged.
    handle.ownerDocument.addEventListener(type, (event) => event.pointerId === pointerId && listener(event), {
      signal: listeners.signal,
      capture: true,
    });
  }

  listen('pointermove', move);
  listen('pointerup', () => end(dragging ? 'dropped' : 'clicked'));
  listen('pointercancel', () => end('cancelled'));
  listen('lostpointercapture', () => end('cancelled'));
  // Only a real pointer can be captured.
  if (down.isTrusted) handle.setPointerCapture(pointerId);
  return () => end('cancelled');
}
