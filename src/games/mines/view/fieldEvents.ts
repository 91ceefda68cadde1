import type { DOMAttributes, KeyboardEvent, PointerEvent, SyntheticEvent } from 'react';
import { matchesShortcut } from '../../../theme/index.ts';
import type { Input, PointerInput } from '../presenter/types.ts';

const FAR = 1000;
const move = (across: number, down: number): Input => ({ type: 'move', across, down });

const KEYS: Record<string, Input> = {
  ArrowLeft: move(-1, 0),
  ArrowRight: move(1, 0),
  ArrowUp: move(0, -1),
  ArrowDown: move(0, 1),
  Home: move(-FAR, 0),
  End: move(FAR, 0),
  PageUp: move(0, -10),
  PageDown: move(0, 10),
  'Ctrl+Home': move(-FAR, -FAR),
  'Ctrl+End': move(FAR, FAR),
  Space: { type: 'open' },
  Enter: { type: 'open' },
  F: { type: 'flag' },
};

/** Turns the events of the field into input. Each cell's id is `idPrefix` and its number. */
export function fieldEvents(idPrefix: string, send: (input: Input) => void): DOMAttributes<HTMLElement> {
  function cellOf({ target }: SyntheticEvent): number | undefined {
    const id = (target as Element).closest('[role="gridcell"]')?.id;
    return id === undefined ? undefined : Number(id.slice(idPrefix.length));
  }

  function report(phase: PointerInput['phase'], event: PointerEvent): void {
    const { type, buttons, pointerType, ctrlKey, metaKey, isPrimary } = event;
    send({
      type: 'pointer',
      // A second finger begins a pinch.
      phase: pointerType === 'touch' && !isPrimary ? 'cancel' : phase,
      buttons,
      cell: type === 'pointerleave' ? undefined : cellOf(event),
      touch: pointerType === 'touch' || pointerType === 'pen',
      control: ctrlKey || metaKey,
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [, input] = Object.entries(KEYS).find(([key]) => matchesShortcut(event.nativeEvent, key)) ?? [];
    if (!input) return;
    event.preventDefault();
    if (!event.repeat || input.type === 'move') send(input);
  }

  return {
    onKeyDown,
    onPointerDown: (event) => report('down', event),
    onPointerUp: (event) => report('change', event),
    // While one button is down, a browser reports the others as moves.
    onPointerMove: (event) => event.buttons && report(event.button < 0 ? 'move' : 'change', event),
    onPointerEnter: (event) => report('move', event),
    onPointerLeave: (event) => report('move', event),
    onPointerCancel: (event) => report('cancel', event),
    onContextMenu: () => send({ type: 'held' }),
    // The middle button would begin to scroll.
    onMouseDown: (event) => event.button === 1 && event.preventDefault(),
    onClick(event) {
      // Assistive software clicks without a pointer.
      const cell = event.detail === 0 && !event.ctrlKey ? cellOf(event) : undefined;
      if (cell !== undefined) send({ type: 'open', cell });
    },
  };
}
