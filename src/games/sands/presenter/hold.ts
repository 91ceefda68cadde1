import { all } from './change.ts';
import type { ControlName } from './controls.ts';
import { pressControl } from './keys.ts';
import type { Change, Input, Sight } from './types.ts';

// A panel button's second meaning, which Shift gives its key, comes from a right click or a finger that rests.
// Some browsers report that finger as a context menu, some follow it with a click, and iOS does neither reliably.

const LONG_PRESS = 500;

export function touchButton(sight: Sight, { control, phase }: Input & { type: 'finger' }): Change {
  const { hold } = sight.ui;
  if (phase === 'up') return hold?.phase === 'down' ? { ui: { hold: { ...hold, phase: 'lifted' } } } : {};
  const id = (hold?.id ?? 0) + 1;
  return {
    ui: { hold: { id, control, phase: 'down' } },
    effects: [{ type: 'after', delay: LONG_PRESS, input: { type: 'rested', id } }],
  };
}

export function restOnButton(sight: Sight, id: number): Change {
  const { hold } = sight.ui;
  return hold?.id === id && hold.phase === 'down' ? askButton(sight, hold.control) : {};
}

/** The context menu. */
export function askButton(sight: Sight, control: ControlName): Change {
  const { hold, device } = sight.ui;
  if (device !== 'touch' || !hold) return pressControl(sight, control, true);
  if (hold.phase === 'spent') return {};
  return all({ ui: { hold: { ...hold, phase: 'spent' } } }, pressControl(sight, control, true));
}

export function clickButton(sight: Sight, control: ControlName, shift: boolean): Change {
  const { hold, device } = sight.ui;
  const endsHold = device === 'touch' && hold?.control === control && hold.phase === 'spent';
  return endsHold ? { ui: { hold: { ...hold, phase: 'lifted' } } } : pressControl(sight, control, shift);
}
