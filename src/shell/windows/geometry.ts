import { clamp, type Box, type Point, type Size } from '../../engine/core/index.ts';
import type { AppWindow, Zone } from './layout.ts';

const SMALLEST: Size = { width: 220, height: 100 };

/** Leaves 40 pixels of the title itself in the workspace, beside buttons as large as a finger needs. */
const REACH = { left: 170, right: 90, bottom: 45 };

/** A window that is dropped this near an edge of the workspace moves up to it. */
const MAGNET = 8;

/** The pointer chooses a zone this near an edge. */
const ZONE_MARGIN = 4;

/** Where a window is seen. Its own box is kept, so it comes back when the workspace grows again. */
export function shownBox({ box, zone }: Pick<AppWindow, 'box' | 'zone'>, area: Size): Box {
  return zone ? zoneBox(zone, area) : withinReach(box, area);
}

function zoneBox(zone: Zone, { width, height }: Size): Box {
  const half = Math.floor(width / 2);
  if (zone === 'whole') return { x: 0, y: 0, width, height };
  return zone === 'left'
    ? { x: 0, y: 0, width: half, height }
    : { x: half, y: 0, width: width - half, height };
}

export function grantedSize({ width, height }: Size, area: Size): Size {
  return {
    width: Math.round(Math.min(Math.max(width, SMALLEST.width), area.width)),
    height: Math.round(Math.min(Math.max(height, SMALLEST.height), area.height)),
  };
}

function withinReach(box: Box, area: Size): Box {
  const size = grantedSize(box, area);
  return {
    x: Math.round(clamp(box.x, Math.min(0, REACH.left - size.width), area.width - REACH.right)),
    y: Math.round(clamp(box.y, 0, area.height - REACH.bottom)),
    ...size,
  };
}

export function whollyInside(box: Box, area: Size): Box {
  const size = grantedSize(box, area);
  return {
    x: clamp(box.x, 0, area.width - size.width),
    y: clamp(box.y, 0, area.height - size.height),
    ...size,
  };
}

export function moved(box: Box, by: Point, area: Size): Box {
  return withinReach({ ...box, x: box.x + by.x, y: box.y + by.y }, area);
}

/** `edge` holds the compass points of the sides that move, such as `se`. The other sides stay. */
export function resized(box: Box, edge: string, by: Point, area: Size): Box {
  let [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
  const [dx, dy] = [Math.round(by.x), Math.round(by.y)];
  const leftmost = Math.max(Math.min(0, left), right - area.width);
  const rightmost = Math.min(Math.max(area.width, right), left + area.width);
  if (edge.includes('w')) left = clamp(left + dx, leftmost, right - SMALLEST.width);
  if (edge.includes('e')) right = clamp(right + dx, left + SMALLEST.width, rightmost);
  if (edge.includes('n')) top = clamp(top + dy, Math.max(0, bottom - area.height), bottom - SMALLEST.height);
  if (edge.includes('s')) bottom = clamp(bottom + dy, top + SMALLEST.height, Math.max(area.height, bottom));
  return withinReach({ x: left, y: top, width: right - left, height: bottom - top }, area);
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The box after an arrow key has moved it, or its lower right corner. Other keys give nothing. */
export function nudged(
  box: Box,
  kind: 'move' | 'size',
  key: string,
  step: number,
  area: Size,
): Box | undefined {
  const arrow = ARROWS[key];
  const by = arrow && { x: arrow.x * step, y: arrow.y * step };
  return by && (kind === 'move' ? moved(box, by, area) : resized(box, 'se', by, area));
}

export function snappedToEdges(box: Box, area: Size): Box {
  const snap = (start: number, last: number): number =>
    [0, last].find((edge) => Math.abs(start - edge) <= MAGNET) ?? start;
  return { ...box, x: snap(box.x, area.width - box.width), y: snap(box.y, area.height - box.height) };
}

/** The zone that a window fills when it is dropped with the pointer here. */
export function zoneAt(pointer: Point, area: Size): Zone | undefined {
  if (pointer.x <= ZONE_MARGIN) return 'left';
  if (pointer.x >= area.width - 1 - ZONE_MARGIN) return 'right';
  return pointer.y <= 0 ? 'whole' : undefined;
}

/** The box from which a drag starts: a window leaves its zone with the same part of its title held. */
export function pickedUp(window: AppWindow, pointer: Point, area: Size): Box {
  const shown = shownBox(window, area);
  const size = grantedSize(window.box, area);
  return { x: pointer.x - ((pointer.x - shown.x) * size.width) / shown.width, y: shown.y, ...size };
}
