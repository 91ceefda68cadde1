import type { Point, PointerInput } from '../../../engine/index.ts';
import { distance, isMinimapLit } from '../domain/index.ts';
import { lookAt, minimapArea, scroll, toMap, zoom } from './camera.ts';
import { all, sound } from './change.ts';
import { giveOrder, primary, secondary, tap } from './orders.ts';
import { boxBetween, selectIn } from './selection.ts';
import type { Change, Drag, Input, Sight } from './types.ts';

const LEFT = 0;
const RIGHT = 2;
/** Pixels that a press may wander. Orders are given in haste, so the right button gets more. */
const SLACK = { select: 6, other: 14 };
const LONG_PRESS = 350;
const PINCH_STEP = 1.35;
const WHEEL_STEP = 100;
const EDGE = 18;
/** The mouse crosses the edge on its way to the panel, which must not scroll. */
const EDGE_DELAY = 200;
/** Pixels a millisecond. */
export const SCROLL_SPEED = 0.8;

export function point(before: Sight, input: PointerInput): Change {
  const { phase, touch, x, y } = input;
  const at = { x, y };
  if (phase === 'leave') return { ui: { hover: undefined } };
  if (phase === 'cancel') return { ui: { drag: undefined, pinch: undefined } };
  // A nudged mouse does not take the cursor away from the keys.
  const keepsKeys = before.ui.device === 'keys' && phase === 'move' && !before.ui.drag;
  const device = touch ? 'touch' : 'mouse';
  const pointing: Change = { ui: { hover: touch ? undefined : at, ...(!keepsKeys && { device }) } };
  const sight = { ...before, ui: { ...before.ui, ...pointing.ui } };
  return all(pointing, { down: press, move, up: release }[phase](sight, input, at));
}

function press(sight: Sight, { id, button, touch }: PointerInput, at: Point): Change {
  const { drag, clock } = sight.ui;
  if (touch && drag && drag.id !== id) {
    return { ui: { drag: { ...drag, kind: 'pan' }, pinch: { id, at, span: distance(at, drag.at) } } };
  }
  return {
    ui: { drag: { id, kind: 'press', button, since: clock, from: at, at, anchor: toMap(sight, at) } },
  };
}

function move(sight: Sight, { id, touch }: PointerInput, at: Point): Change {
  const { drag, pinch, mode } = sight.ui;
  if (drag && pinch) {
    return id === pinch.id ? spread(sight, drag, { ...pinch, at }) : spread(sight, { ...drag, at }, pinch);
  }
  if (drag?.id !== id) return {};
  const selects = drag.button === LEFT && !touch;
  if (drag.kind === 'press') {
    const wanders = distance(drag.from, at) > (selects ? SLACK.select : SLACK.other);
    if (!wanders || (selects && mode !== 'select')) return {};
  }
  const kind = drag.kind === 'box' || selects ? 'box' : 'pan';
  const panned = kind === 'pan' ? scroll(sight, { x: drag.at.x - at.x, y: drag.at.y - at.y }) : {};
  return all({ ui: { drag: { ...drag, kind, at } } }, panned);
}

function spread(sight: Sight, drag: Drag, pinch: NonNullable<Sight['ui']['pinch']>): Change {
  const span = distance(drag.at, pinch.at);
  const steps = Number(span > pinch.span * PINCH_STEP) - Number(span < pinch.span / PINCH_STEP);
  if (steps === 0) return { ui: { drag, pinch } };
  const between = { x: (drag.at.x + pinch.at.x) / 2, y: (drag.at.y + pinch.at.y) / 2 };
  return all({ ui: { drag, pinch: { ...pinch, span } } }, zoom(sight, steps, between));
}

function release(sight: Sight, input: PointerInput, at: Point): Change {
  const { drag, pinch } = sight.ui;
  const done: Change = { ui: { drag: undefined, pinch: undefined } };
  if (pinch || drag?.id !== input.id || drag.kind === 'pan') return done;
  const place = toMap(sight, at);
  const isBox = drag.kind === 'box' && (!input.touch || distance(drag.from, at) > SLACK.other);
  if (isBox) return all(done, selectIn(sight, boxBetween(drag.anchor, place), input.shift));
  if (input.touch) return all(done, tap(sight, place));
  if (drag.button === LEFT) return all(done, primary(sight, place, input.shift));
  return all(done, drag.button === RIGHT ? secondary(sight, place) : {});
}

/** A finger that rests begins a box. */
export function holdFinger({ ui: { drag, device, clock, mode } }: Sight): Change {
  const rests = device === 'touch' && drag?.kind === 'press' && clock - drag.since > LONG_PRESS;
  return rests && mode === 'select' ? all({ ui: { drag: { ...drag, kind: 'box' } } }, sound('select')) : {};
}

export function scrollAtEdge(sight: Sight, elapsed: number): Change {
  const { hover, clock, edgeSince = clock, drag, device } = sight.ui;
  const side = (position: number, length: number): number =>
    Number(position > length - EDGE) - Number(position < EDGE);
  const x = hover ? side(hover.x, sight.viewport.width) : 0;
  const y = hover ? side(hover.y, sight.viewport.height) : 0;
  if ((x === 0 && y === 0) || drag?.kind === 'pan' || device !== 'mouse')
    return { ui: { edgeSince: undefined } };
  const way = SCROLL_SPEED * elapsed;
  return clock - edgeSince < EDGE_DELAY ? { ui: { edgeSince } } : scroll(sight, { x: x * way, y: y * way });
}

export function turnWheel(sight: Sight, by: number): Change {
  const wheel = sight.ui.wheel + by;
  if (Math.abs(wheel) < WHEEL_STEP) return { ui: { wheel } };
  return all({ ui: { wheel: 0 } }, zoom(sight, -Math.sign(wheel), sight.ui.hover));
}

export function pointAtMinimap(sight: Sight, { at, gesture }: Input & { type: 'minimap' }): Change {
  const { state, ui } = sight;
  if (!isMinimapLit(state)) return {};
  const area = minimapArea(state);
  const place = { x: area.x + at.x * area.width, y: area.y + at.y * area.height };
  const isAiming = ui.mode === 'attack-move' || ui.mode === 'rally';
  if (gesture === 'order' || (gesture === 'press' && isAiming)) return giveOrder(sight, place);
  return lookAt(sight, place);
}
