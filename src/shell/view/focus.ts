import { useEffect, useLayoutEffect, useRef, type FocusEvent, type RefObject } from 'react';
import { useStore } from 'zustand';
import type { Desk } from '../Desk.ts';

/** Where the keyboard only passes through. */
const PASSAGES = '.cde-title-bar, .cde-menu, .cde-readout, .cde-subpanel';
const STOPS = ':is(a[href], button, input, select, textarea, [tabindex="0"]):not(.cde-window-app)';

const lastFocused = new WeakMap<Element, HTMLElement>();

/** The `onFocus` of a window or the front panel. */
export function rememberFocus({ currentTarget, target }: FocusEvent<HTMLElement>): void {
  if (target !== currentTarget && !target.closest(PASSAGES)) lastFocused.set(currentTarget, target);
}

/** Puts the keyboard back where it last was in a window or the front panel, or else on its first stop. */
export function focusInside(part: HTMLElement): void {
  const find = (selector: string): HTMLElement[] =>
    [...part.querySelectorAll<HTMLElement>(selector)].filter((stop) => !stop.closest(PASSAGES));
  const takesFocus = (stop: HTMLElement | undefined): boolean => {
    stop?.focus({ preventScroll: true });
    return stop?.contains(document.activeElement) === true;
  };
  if (takesFocus(lastFocused.get(part))) return;
  [...find('[data-autofocus]'), ...find(STOPS), ...find('.cde-window-app'), part].some(takesFocus);
}

/** Moves the keyboard after each command, but only if it was on the desktop: the page keeps its own. */
export function useHandover(desk: Desk, rootRef: RefObject<HTMLElement | null>, autoFocus: boolean): void {
  const handovers = useStore(desk.store, (state) => (state.ready ? state.handovers : undefined));
  const isDue = useRef(autoFocus);

  useLayoutEffect(
    () =>
      // Before React renders, which may take the focused element away.
      desk.store.subscribe((state, before) => {
        if (state.handovers === before.handovers) return;
        isDue.current ||= rootRef.current?.contains(document.activeElement) === true;
      }),
    [desk, rootRef],
  );

  useEffect(() => {
    if (handovers === undefined || !isDue.current) return;
    isDue.current = false;
    // After a closing dialog has unblocked the desktop.
    queueMicrotask(() => rootRef.current && handOver(rootRef.current));
  }, [handovers, rootRef]);
}

/** Catches the keyboard when the element that has it is taken away, as by a crash or a dismissed notice. */
export function useFocusRescue(rootRef: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = rootRef.current!;
    const listeners = new AbortController();
    let focused: Element | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new MutationObserver(() => {
      if (focused?.isConnected !== false) return;
      focused = undefined;
      // Dialogs and games know better where it should go, so they have their turn first.
      timer = setTimeout(() => document.activeElement === document.body && handOver(root));
    });
    function follow({ target }: Event): void {
      if (!root.contains(target as Node)) focused = undefined;
      else if (target === document.activeElement) focused = target as Element;
    }
    observer.observe(root, { childList: true, subtree: true });
    for (const type of ['focusin', 'pointerdown']) {
      document.addEventListener(type, follow, { signal: listeners.signal, capture: true });
    }
    return () => {
      listeners.abort();
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [rootRef]);
}

/** Gives the keyboard to whatever is in front. */
export function handOver(root: HTMLElement): void {
  const first = (...selectors: string[]): HTMLElement | null | undefined =>
    selectors.map((selector) => root.querySelector<HTMLElement>(selector)).find(Boolean);
  const isOnPanel = first('.cde-panel')?.contains(document.activeElement);
  const part =
    first(':scope > * > .cde-dialog', '.cde-saver', '.cde-window.cde-set-1') ??
    (isOnPanel ? undefined : first('.cde-icon:last-child', '.cde-panel'));
  if (part) focusInside(part);
}
