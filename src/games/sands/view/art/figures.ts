import { speckle } from '../../../../engine/index.ts';
import {
  FULL_TURN,
  isBuildingKind,
  roster,
  type BuildingKind,
  type HouseId,
  type Kind,
} from '../../domain/index.ts';
import { UNIT, type Stamp } from '../Stamps.ts';
import { buildingShape } from './buildings.ts';
import { CRYSTAL, HOUSE_COLORS } from './colors.ts';
import { drawingOf, drum, turned, type Solid } from './solids.ts';
import { CARGO, vehicleShape, type Shape } from './vehicles.ts';

/** Whatever turns has a frame for each of this many headings. */
export const HEADINGS = 32;
const CHARRED = ['#574a4a', '#73605a', '#8a5638'];

export function frameFor(heading: number): number {
  return Math.round((heading * HEADINGS) / FULL_TURN) % HEADINGS;
}

export function turning(solids: Solid[]): Stamp {
  return (frame) => drawingOf(turned(solids, frame / HEADINGS));
}

function shapeOf(kind: Kind, color: string): Shape {
  return isBuildingKind(kind) ? buildingShape(kind, color) : vehicleShape(kind, color);
}

/** Makes each kind's value when it is first asked for, since a game shows few of them at first. */
function byKind<Value>(make: (kind: Kind) => Value): (kind: Kind) => Value {
  const made: Partial<Record<Kind, Value>> = {};
  return (kind) => (made[kind] ??= make(kind));
}

export interface Figure {
  body: Stamp;
  top: Stamp | undefined;
}

const figures = HOUSE_COLORS.map((color) =>
  byKind((kind): Figure => {
    const { body, top } = shapeOf(kind, color);
    return { body: isBuildingKind(kind) ? () => drawingOf(body) : turning(body), top: top && turning(top) };
  }),
);

export function figureOf(house: HouseId, kind: Kind): Figure {
  return figures[house]!(kind);
}

export const cargo: Stamp = turning(CARGO);

/** Lumps strewn over a box round the origin. The same seed gives the same lumps. */
function strew(
  seed: number,
  count: number,
  [width, depth]: [number, number],
  lump: (x: number, y: number, luck: number) => Solid,
): Solid[] {
  return Array.from({ length: count }, (_, index) => {
    const [across, down, luck] = [0, 1, 2].map((draw) => speckle(seed * 3 + draw, index) / 255);
    return lump((across! - 0.5) * width, (down! - 0.5) * depth, luck!);
  }).sort((a, b) => a.outline[0]!.y - b.outline[0]!.y);
}

function rubble(kind: BuildingKind): Solid[] {
  const { width, height } = roster.buildings[kind];
  return strew(width, 7 * width * height, [(width - 0.4) * UNIT, (height - 0.4) * UNIT], (x, y, luck) =>
    drum(
      [...CHARRED, '#8d8785'][Math.floor(luck * 40) % 4]!,
      [x, y, 2 + 5 * luck, 3 + (Math.floor(luck * 20) % 3)],
      0,
      1 + 4 * luck,
      0.7,
    ),
  );
}

export const wreckOf: (kind: Kind) => Stamp = byKind((kind) => {
  if (isBuildingKind(kind)) return () => drawingOf(rubble(kind));
  const { body, top = [] } = vehicleShape(kind, '');
  return turning(
    [...body, ...turned(top.slice(0, 2), 0.14)].map((part, index) => ({
      ...part,
      color: CHARRED[index % CHARRED.length]!,
      base: part.base * 0.6,
      height: part.height * 0.6,
    })),
  );
});

export const SCENERY_FRAMES = 8;

/** Shards that fan out from the middle of their cell. */
function crystals(count: number, size: number): Stamp {
  return (frame) =>
    drawingOf(
      strew(frame + count, count, [22, 22], (x, y, luck) => ({
        ...drum(
          luck > 0.6 ? '#dba4ff' : CRYSTAL,
          [x, y, size * (0.7 + 0.5 * luck), 5],
          0,
          size * (1.8 + 2.4 * luck),
          0.45,
        ),
        lean: 0.17 * size * x,
      })),
    );
}

export const thinCrystal: Stamp = crystals(3, 2.3);
export const thickCrystal: Stamp = crystals(7, 3.6);

export const stones: Stamp = (frame) =>
  drawingOf(
    strew(frame, 1 + (frame % 3), [14, 12], (x, y, luck) =>
      drum('#a58a70', [x, y, 1.2 + 1.8 * luck, 5], 0, 2, 0.6),
    ),
  );
