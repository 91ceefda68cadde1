import type { Box, Size } from '../../engine/core/index.ts';
import { whollyInside } from './geometry.ts';

const GAP = 8;

/** Enough to show the title of the window beneath. */
const CASCADE_STEP = 28;

/** Only so many of the top windows suggest places, which keeps opening quick among hundreds. */
const NEIGHBOURS = 6;

/** The place that covers least of the others (given from bottom to top), and then is nearest the middle. */
export function freePlace(size: Size, others: readonly Box[], area: Size): Box {
  const centre = {
    x: Math.round((area.width - size.width) / 2),
    y: Math.round((area.height - size.height) / 2),
  };
  const neighbours = others.slice(-NEIGHBOURS);
  const stops = (axis: 'x' | 'y', extent: 'width' | 'height'): number[] => [
    centre[axis],
    0,
    area[extent],
    ...neighbours.flatMap((other) => [
      other[axis] + other[extent] + GAP,
      other[axis] - size[extent] - GAP,
      other[axis] + CASCADE_STEP,
    ]),
  ];
  const places = stops('x', 'width')
    .flatMap((x) => stops('y', 'height').map((y) => whollyInside({ x, y, ...size }, area)))
    .map((box) => ({
      box,
      covered: others.reduce((sum, other) => sum + coverage(box, other), 0),
      distance: Math.hypot(box.x - centre.x, box.y - centre.y),
    }));
  return places.sort((a, b) => a.covered - b.covered || a.distance - b.distance)[0]!.box;
}

/** A window that is hidden altogether is as good as lost, so it counts double. */
function coverage(box: Box, other: Box): number {
  const width = Math.min(box.x + box.width, other.x + other.width) - Math.max(box.x, other.x);
  const height = Math.min(box.y + box.height, other.y + other.height) - Math.max(box.y, other.y);
  const weight = width === other.width && height === other.height ? 2 : 1;
  return Math.max(0, width) * Math.max(0, height) * weight;
}

/** Boxes that share out the whole area. Those in the last row are wider if it is not full. */
export function tiles(count: number, area: Size): Box[] {
  const columns = area.width >= area.height ? Math.ceil(Math.sqrt(count)) : Math.floor(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const share = (index: number, parts: number, whole: number): [start: number, size: number] => {
    const start = Math.round((index * whole) / parts);
    return [start, Math.round(((index + 1) * whole) / parts) - start];
  };
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const [x, width] = share(index % columns, Math.min(columns, count - row * columns), area.width);
    const [y, height] = share(row, rows, area.height);
    return { x, y, width, height };
  });
}

/** Steps down from the top left, and begins again half-way. A window shrinks where it would not fit. */
export function cascaded(sizes: readonly Size[], area: Size): Box[] {
  const steps = Math.max(1, Math.floor(Math.min(area.width, area.height) / 2 / CASCADE_STEP));
  return sizes.map(({ width, height }, index) => {
    const offset = GAP + (index % steps) * CASCADE_STEP;
    return {
      x: offset,
      y: offset,
      width: Math.min(width, area.width - offset),
      height: Math.min(height, area.height - offset),
    };
  });
}
