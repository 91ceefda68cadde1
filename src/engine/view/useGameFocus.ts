import { useEffect, useRef, type FocusEvent, type RefObject } from 'react';

interface GameFocus {
  focusView: () => void;
  onFocus: (event: FocusEvent) => void;
  onBlur: (event: FocusEvent) => void;
}

/**
 * Keeps the keyboard in the game while its parts come and go, and never takes it from anywhere else.
 * `shown` changes whenever the focused part may have vanished.
 */
export function useGameFocus(
  frameRef: RefObject<HTMLElement | null>,
  shown: string,
  onLost: () => void,
): GameFocus {
  const hasFocus = useRef(false);

  useEffect(() => {
    // After a closing dialog has unblocked the game.
    queueMicrotask(() => {
      const frame = frameRef.current;
      const active = document.activeElement;
      if (!frame || !active) return;
      const vanished = active === document.body || (frame.contains(active) && active.closest('[hidden]'));
      const onTheWindow = active.matches('.cde-frame, .cde-game, .cde-game-frame') && active.contains(frame);
      if (onTheWindow || (hasFocus.current && vanished)) focusViewOf(frame);
    });
  }, [frameRef, shown]);

  return {
    focusView: () => focusViewOf(frameRef.current),
    onFocus({ target }) {
      hasFocus.current = true;
      if (target === frameRef.current) focusViewOf(frameRef.current);
    },
    onBlur({ target, relatedTarget }) {
      if (frameRef.current?.contains(relatedTarget)) return;
      // Only afterwards can we tell the player leaving from the element being taken away.
      queueMicrotask(() => {
        if (!target.isConnected || target.closest('[hidden], [inert]')) return;
        hasFocus.current = false;
        onLost();
      });
    },
  };
}

function focusViewOf(frame: HTMLElement | null): void {
  const stops =
    frame?.querySelectorAll<HTMLElement>('.cde-game-view :is([data-autofocus], [tabindex="0"])') ?? [];
  const shown = [...stops].filter((stop) => !stop.closest('[hidden]'));
  (shown.find((stop) => stop.hasAttribute('data-autofocus')) ?? shown[0] ?? frame)?.focus({
    preventScroll: true,
  });
}
