import type { Effect, Reaction, Snapshot } from '../../../engine/index.ts';
import { isNumber, signAt } from '../domain/field.ts';
import type { MinesTypes, PointerInput, Press } from './types.ts';

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
const LONG_PRESS = 350;

type Effects = Effect<MinesTypes>[];

/** Opens a covered cell, and chords on a number. */
export function openAt(cell: number, { state }: Snapshot<MinesTypes>): Effects {
  return [{ type: 'act', action: { type: isNumber(signAt(state.field, cell)) ? 'chord' : 'open', cell } }];
}

export function flagAt(cell: number, { state, settings }: Snapshot<MinesTypes>): Effects {
  // On a number, the right button is the first half of a chord and no click of its own.
  if (isNumber(signAt(state.field, cell))) return [];
  return [{ type: 'act', action: { type: settings.questionMarks ? 'cycle' : 'flag', cell } }];
}

/** The first click opens even in flag mode, as there is nothing to flag yet. */
export function clickSetsFlag(cell: number, { state, settings }: Snapshot<MinesTypes>): boolean {
  return settings.flagMode && state.board !== undefined && !isNumber(signAt(state.field, cell));
}

/** Flags go in on the press and all else on the release, so the "1.5 click" needs no case of its own. */
export function onPointer(input: PointerInput, snapshot: Snapshot<MinesTypes>): Reaction<MinesTypes> {
  const { phase, buttons, cell, touch, control } = input;
  const { ui } = snapshot;
  const before = phase === 'down' ? { id: ui.press.id + 1, buttons: 0, touch } : ui.press;
  const next = (press: Partial<Press>, effects?: Effects): Reaction<MinesTypes> => ({
    ui: { ...ui, cursor: effects ? cell! : ui.cursor, press: { ...before, buttons, cell, ...press } },
    effects,
  });

  if (phase === 'move' && buttons === before.buttons) return next({});
  // Buttons that changed out of our sight do nothing.
  if (phase === 'move' || phase === 'cancel' || cell === undefined) {
    return next({ buttons: 0, release: undefined });
  }

  if (before.buttons & ~buttons) {
    if (!before.release) return next({});
    const click = clickSetsFlag(cell, snapshot) ? flagAt : openAt;
    const chord: Effects = [{ type: 'act', action: { type: 'chord', cell } }];
    return next({ release: undefined }, before.release === 'chord' ? chord : click(cell, snapshot));
  }
  if (buttons === before.buttons) return next({});
  if (buttons & MIDDLE || buttons === (LEFT | RIGHT)) return next({ release: 'chord' });
  if (buttons === RIGHT || (buttons === LEFT && control)) return next({}, flagAt(cell, snapshot));
  if (buttons !== LEFT) return next({});
  const timer: Effects = [{ type: 'after', delay: LONG_PRESS, input: { type: 'held', press: before.id } }];
  return next({ release: 'click' }, touch ? timer : undefined);
}

/** Our timer and the browser's context menu may both report a long press; the first one spends it. */
export function onHeld(id: number | undefined, snapshot: Snapshot<MinesTypes>): Reaction<MinesTypes> {
  const { ui, state } = snapshot;
  const { cell, touch, release } = ui.press;
  const isCurrent = touch && release && (id ?? ui.press.id) === ui.press.id;
  if (!isCurrent || cell === undefined || isNumber(signAt(state.field, cell))) return {};
  const effects = (clickSetsFlag(cell, snapshot) ? openAt : flagAt)(cell, snapshot);
  return { ui: { ...ui, press: { ...ui.press, release: undefined } }, effects };
}
