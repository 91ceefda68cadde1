import type { Cancel, Clock } from '../services/services.ts';
import type { PadButton } from './controls.ts';
import type { PlayerInput } from './PlayerInput.ts';

type Button = PadButton | 'start';

/** In the standard mapping. */
const BUTTON_INDEX: Record<Button, number> = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.5;
const POLL_EVERY = 8;
const SEARCH_EVERY = 1000;

/** Gamepads send no events. A timer polls them, so that they also work while no frames are drawn. */
export function pollGamepads(
  read: () => readonly (Gamepad | null)[],
  clock: Clock,
  input: PlayerInput,
): Cancel {
  const down: Set<Button>[] = [];
  let cancel: Cancel;
  const poll = (): void => {
    const pads = read().filter((pad) => pad !== null);
    for (let index = 0; index < Math.max(pads.length, down.length); index++) {
      const [before = new Set<Button>(), now] = [down[index], pressedOn(pads[index])];
      down[index] = now;
      for (const button of before) if (!now.has(button)) input.buttonUp(button, index);
      for (const button of now) if (!before.has(button)) input.buttonDown(button, index);
    }
    cancel = clock.after(pads.length > 0 ? POLL_EVERY : SEARCH_EVERY, poll);
  };
  poll();
  return () => cancel();
}

function pressedOn(pad: Gamepad | undefined): Set<Button> {
  const [x = 0, y = 0] = pad?.axes ?? [];
  const stick: Partial<Record<Button, number>> = { left: -x, right: x, up: -y, down: y };
  const buttons = Object.keys(BUTTON_INDEX) as Button[];
  return new Set(
    buttons.filter((name) => pad?.buttons[BUTTON_INDEX[name]]?.pressed || (stick[name] ?? 0) > DEAD_ZONE),
  );
}
