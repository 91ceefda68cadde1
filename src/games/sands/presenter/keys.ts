import { middleOf, type Point } from '../../../engine/index.ts';
import { distance, specs, type Kind } from '../domain/index.ts';
import { buildingInHand, chooseKind } from './building.ts';
import { contains, lookAt, middleOfCell, reveal, scroll, viewOf, zoom } from './camera.ts';
import { all, say } from './change.ts';
import { GROUPS, type ControlName, type Order } from './controls.ts';
import { command, giveOrder, primary } from './orders.ts';
import { SCROLL_SPEED } from './pointer.ts';
import { boxBetween, callGroup, describe, pointedAt, selectIn } from './selection.ts';
import type { Change, Sight } from './types.ts';

const FIRST_REPEAT = 240;
const REPEAT = 45;

function directionOf(held: ReadonlySet<ControlName>): Point {
  return {
    x: Number(held.has('right')) - Number(held.has('left')),
    y: Number(held.has('down')) - Number(held.has('up')),
  };
}

export function pressControl(sight: Sight, control: ControlName, shift: boolean): Change {
  const { ui } = sight;
  switch (control) {
    case 'left':
    case 'right':
    case 'up':
    case 'down':
      return ui.device === 'keys' ? stepCursor(sight, directionOf(new Set([control])), FIRST_REPEAT) : {};
    case 'select':
      return ui.device === 'keys' ? { ui: { keyBox: { anchor: ui.cursor, shift } } } : showCursor(sight);
    case 'order':
      if (ui.device !== 'keys') return showCursor(sight);
      return buildingInHand(sight) ? primary(sight, ui.cursor, false) : giveOrder(sight, ui.cursor);
    case 'alarm':
      return ui.alarm ? lookAt(sight, ui.alarm.at) : {};
    case 'zoomIn':
    case 'zoomOut':
      return zoom(sight, control === 'zoomIn' ? 1 : -1);
    default: {
      const group = (GROUPS as readonly string[]).indexOf(control);
      if (group >= 0) return callGroup(sight, group, shift);
      return control in specs ? chooseKind(sight, control as Kind, shift) : command(sight, control as Order);
    }
  }
}

function showCursor(sight: Sight): Change {
  const view = viewOf(sight);
  const keepsSite = buildingInHand(sight) && contains(view, sight.ui.cursor);
  const cursor = keepsSite ? sight.ui.cursor : middleOfCell(sight.state, middleOf(view));
  return all({ ui: { device: 'keys', cursor } }, say('notice.cursor'));
}

function stepCursor(sight: Sight, by: Point, pause: number): Change {
  const { state, ui } = sight;
  const cursor = middleOfCell(state, { x: ui.cursor.x + by.x, y: ui.cursor.y + by.y });
  const thing = pointedAt(sight, cursor);
  const spoken = thing && thing.id !== pointedAt(sight, ui.cursor)?.id ? say(describe([thing])) : {};
  return all({ ui: { cursor, stepAt: ui.clock + pause } }, reveal(sight, cursor), spoken);
}

/** Letting go of the select key ends a click or a box. */
export function changeHeld(sight: Sight, held: ReadonlySet<ControlName>): Change {
  const { ui } = sight;
  // The same keys again mean that play goes on after a pause, in which no release was reported.
  if (held.size === ui.held.size)
    return { ui: { held, drag: undefined, pinch: undefined, hover: undefined } };
  if (!ui.keyBox || held.has('select')) return { ui: { held } };
  const { anchor, shift } = ui.keyBox;
  const isBox = ui.mode === 'select' && distance(anchor, ui.cursor) > 0;
  const choice = isBox
    ? selectIn(sight, boxBetween(anchor, ui.cursor), shift)
    : primary(sight, ui.cursor, shift);
  return all({ ui: { held, keyBox: undefined } }, choice);
}

/** The direction keys move the cursor while it is shown, and otherwise the map. */
export function holdKeys(sight: Sight, elapsed: number): Change {
  const { held, device, clock, stepAt } = sight.ui;
  const { x, y } = directionOf(held);
  if (x === 0 && y === 0) return {};
  if (device === 'keys') return clock < stepAt ? {} : stepCursor(sight, { x, y }, REPEAT);
  return scroll(sight, { x: x * SCROLL_SPEED * elapsed, y: y * SCROLL_SPEED * elapsed });
}
