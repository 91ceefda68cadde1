import { useEffect, type RefObject } from 'react';

/**
 * Closes an open menu when the user presses elsewhere or the viewport changes under it. A press on the
 * `button` that opened it is left to that button, which would otherwise open it again.
 */
export function useDismiss(
  owner: RefObject<Element | null>,
  dismiss: (() => void) | undefined,
  button?: Element,
): void {
  useEffect(() => {
    if (!dismiss) return undefined;
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    const dismissFromOutside = (event: Event): void => {
      if (!event.composedPath().some((target) => target === owner.current || target === button)) dismiss();
    };
    document.addEventListener('pointerdown', dismissFromOutside, options);
    document.addEventListener('wheel', dismissFromOutside, { ...options, passive: true });
    window.addEventListener('resize', dismiss, options);
    return () => listeners.abort();
  }, [owner, dismiss, button]);
}
