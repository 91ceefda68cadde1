import type { ComponentProps, PointerEvent } from 'react';
import type { ControlName } from '../presenter/controls.ts';
import type { Input } from '../presenter/types.ts';

/** The handlers of a button that has a second meaning for Shift, the right button and a resting finger. */
export function twoWay(control: ControlName, send: (input: Input) => void): ComponentProps<'button'> {
  const report =
    (phase: 'down' | 'up') =>
    ({ pointerType }: PointerEvent): void => {
      if (pointerType === 'touch') send({ type: 'finger', control, phase });
    };
  return {
    onClick: ({ shiftKey }) => send({ type: 'button', control, shift: shiftKey }),
    onContextMenu: () => send({ type: 'context', control }),
    onPointerDown: report('down'),
    onPointerUp: report('up'),
    onPointerCancel: report('up'),
  };
}
