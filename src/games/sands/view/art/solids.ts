import { lerp, type Point } from '../../../../engine/index.ts';
import { centroid } from '../../domain/index.ts';
import type { Drawing, Pen } from '../Stamps.ts';
import { INK, litStyle } from './colors.ts';

// Vehicles and buildings are stacks of solids, so that the light stays at the top left however they turn.

/** How far up the screen a unit of height goes, and how far it throws its shadow. */
const LIFT = 0.6;
const SHADOW = { x: 0.6, y: 0.3 };
const SHADOW_COLOR = 'rgb(40 20 40 / 36%)';

/** An upright solid. Its outline is convex and runs clockwise; without height it is only paint. */
export interface Solid {
  color: string;
  outline: Point[];
  base: number;
  height: number;
  /** The size of the top as a share of the bottom's. */
  taper: number;
  /** How far the top is moved to the east. */
  lean?: number;
}

type Levels = [base: number, height: number, taper?: number];

function solid(color: string, outline: Point[], [base, height, taper = 1]: Levels): Solid {
  return { color, outline, base, height, taper };
}

/** `corners` are x and y in turn. */
export function prism(color: string, corners: number[], ...levels: Levels): Solid {
  const outline = corners.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: corners[index + 1]! }] : []));
  return solid(color, outline, levels);
}

/** A box round its middle. */
export function block(
  color: string,
  [x, y, width, depth]: [number, number, number, number],
  ...levels: Levels
): Solid {
  const [left, top, right, bottom] = [x - width / 2, y - depth / 2, x + width / 2, y + depth / 2];
  return prism(color, [left, top, right, top, right, bottom, left, bottom], ...levels);
}

export function drum(
  color: string,
  [x, y, radius, sides = 20]: [number, number, number, number?],
  ...levels: Levels
): Solid {
  const outline = Array.from({ length: sides }, (_, index) => {
    const angle = ((index + 0.5) * 2 * Math.PI) / sides;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
  return solid(color, outline, levels);
}

/** Solids for each of some positions. */
export function each(positions: number[], make: (position: number) => Solid | Solid[]): Solid[] {
  return positions.flatMap(make);
}

/** Turns solids about the origin, and puts them in the order in which they hide each other. */
export function turned(solids: Solid[], turns: number): Solid[] {
  const [cos, sin] = [Math.cos(turns * 2 * Math.PI), Math.sin(turns * 2 * Math.PI)];
  return solids
    .map((part) => ({
      ...part,
      outline: part.outline.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos })),
    }))
    .sort((a, b) => a.base - b.base || a.height - b.height || centroid(a.outline).y - centroid(b.outline).y);
}

function topOf({ outline, taper, lean = 0 }: Solid): Point[] {
  const middle = centroid(outline);
  return outline.map(({ x, y }) => ({ x: lerp(middle.x, x, taper) + lean, y: lerp(middle.y, y, taper) }));
}

function shifted(points: Point[], dx: number, dy: number): Point[] {
  return points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
}

/** The sides that face the eye, each with the index of its edge. */
function wallsBetween(bottom: Point[], top: Point[]): [number, Point[]][] {
  return bottom.flatMap((from, index): [number, Point[]][] => {
    const next = (index + 1) % bottom.length;
    const [to, above] = [bottom[next]!, top[index]!];
    const isSeen = (to.x - from.x) * (above.y - from.y) - (to.y - from.y) * (above.x - from.x) > 0.01;
    return isSeen ? [[index, [from, to, top[next]!, above]]] : [];
  });
}

function pathOf(polygons: Point[][]): Path2D {
  const path = new Path2D();
  for (const polygon of polygons) {
    polygon.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    path.closePath();
  }
  return path;
}

/** From -1 to 1: how squarely an edge faces the sun. */
function facing(outline: Point[], index: number): number {
  const [from, to] = [outline[index]!, outline[(index + 1) % outline.length]!];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return (0.6 * dx - 0.8 * dy) / Math.hypot(dx, dy);
}

function paintSolid(pen: Pen, part: Solid): void {
  const { color, outline, base, height, taper } = part;
  const top = shifted(topOf(part), 0, -(base + height) * LIFT);
  const walls = wallsBetween(shifted(outline, 0, -base * LIFT), top);
  const fill = (polygon: Point[], light: number): void => {
    const path = pathOf([polygon]);
    pen.fillStyle = pen.strokeStyle = litStyle(color, light);
    pen.fill(path);
    // Closes the hairline between two faces.
    pen.stroke(path);
  };
  if (height > 0) {
    Object.assign(pen, { strokeStyle: INK, lineWidth: 1.5 });
    pen.stroke(pathOf([top, ...walls.map(([, wall]) => wall)]));
  }
  pen.lineWidth = 0.3;
  for (const [index, wall] of walls) fill(wall, 0.4 * facing(outline, index) - (taper < 0.8 ? 0.05 : 0.16));
  fill(top, height > 0 ? 0.06 : 0);
  if (height === 0) return;
  Object.assign(pen, { strokeStyle: litStyle(color, 0.5), lineWidth: 0.7 });
  const sunny = top.flatMap((from, index) =>
    facing(outline, index) > 0.2 ? [[from, top[(index + 1) % top.length]!]] : [],
  );
  pen.stroke(pathOf(sunny));
}

/** The shadow falls on the level of the lowest solid. */
export function drawingOf(solids: Solid[]): Drawing {
  const floor = Math.min(...solids.map(({ base }) => base));
  const cast = (points: Point[], level: number): Point[] =>
    shifted(points, (level - floor) * SHADOW.x, (level - floor) * SHADOW.y - floor * LIFT);
  const shadows = solids.flatMap((part) => {
    const [bottom, top] = [cast(part.outline, part.base), cast(topOf(part), part.base + part.height)];
    return part.height > 0 ? [top, ...wallsBetween(bottom, top).map(([, wall]) => wall)] : [];
  });
  const points = [
    ...shadows.flat(),
    ...solids.flatMap((part) => [
      ...shifted(part.outline, 0, -part.base * LIFT),
      ...shifted(topOf(part), 0, -(part.base + part.height) * LIFT),
    ]),
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  return {
    box: { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y },
    paint(pen) {
      Object.assign(pen, { fillStyle: SHADOW_COLOR, lineJoin: 'round' });
      pen.fill(pathOf(shadows));
      for (const part of solids) paintSolid(pen, part);
    },
  };
}
