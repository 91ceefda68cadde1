import { roster, type BuildingKind } from '../../domain/index.ts';
import { UNIT } from '../Stamps.ts';
import { CRYSTAL } from './colors.ts';
import { block, drum, each, prism, turned, type Solid } from './solids.ts';
import { cannon, GLASS, IRON, PALE, STEEL, YELLOW, type Shape } from './vehicles.ts';

// Measured from the middle of the footprint, and listed from the back to the front.

const CONCRETE = '#9d9a99';
const DARK = '#2b2732';
const COPPER = '#c97b45';
/** The height of the slab on which everything stands. */
const FLOOR = 2;

function slab(kind: BuildingKind): Solid {
  const { width, height } = roster.buildings[kind];
  return block(CONCRETE, [0, 0, width * UNIT - 3, height * UNIT - 3], 0, FLOOR);
}

function hazard(x: number, y: number, length: number): Solid[] {
  const stripes = Array.from({ length: length / 8 }, (_, index) => x - length / 2 + index * 8);
  return [
    block(DARK, [x, y, length, 4], FLOOR, 0),
    ...each(stripes, (left) =>
      prism(YELLOW, [left + 3, y - 2, left + 7, y - 2, left + 4, y + 2, left, y + 2], FLOOR, 0),
    ),
  ];
}

/** Doors and windows on a south wall: paint that lies where the wall is seen. */
function openings(
  color: string,
  xs: number[],
  [y, width, height]: [number, number, number],
  base: number,
): Solid[] {
  return each(xs, (x) => block(color, [x, y - height / 2, width, height], base, 0));
}

function vat(house: string, [x, y, radius]: [number, number, number], height: number): Solid[] {
  return [
    drum(PALE, [x, y, radius], FLOOR, height - 5),
    drum(house, [x, y, radius], height - 3, 5),
    drum(PALE, [x, y, radius], height + 2, 4, 0.6),
    drum(STEEL, [x, y, radius * 0.3, 10], height + 6, 1.5),
  ];
}

function chimney(x: number, y: number, base: number, height: number): Solid[] {
  return [drum(COPPER, [x, y, 4, 12], base, height, 0.85), drum(DARK, [x, y, 2.2, 12], base + height, 0)];
}

const SHAPES: Record<BuildingKind, (house: string) => Shape> = {
  yard: (house) => ({
    body: [
      block('#7f7b80', [22, 22, 40, 36], FLOOR, 0),
      ...hazard(22, 42, 40),
      block(PALE, [24, -24, 36, 26], FLOOR, 11),
      ...each([13, 24, 35], (x) => block(house, [x, -24, 8, 22], 13, 2.5, 0.7)),
      ...openings(DARK, [24], [-11, 22, 5], FLOOR),
      block(PALE, [-20, -12, 46, 50], FLOOR, 14),
      ...openings(GLASS, [-36, -28, -20, -12, -4], [13, 5, 3], 7),
      block(house, [-20, -12, 42, 46], 16, 3, 0.92),
      drum(PALE, [-20, -12, 16, 8], 19, 7),
      drum(GLASS, [-20, -12, 13, 8], 26, 8, 0.5),
      drum(house, [-20, -12, 5, 8], 34, 2),
      ...each([-36, -23], (x) => block(COPPER, [x, 27, 10, 10], FLOOR, 6)),
      block(house, [-28, 39, 24, 7], FLOOR, 6),
      ...each([26, 31, 36], (y) => block(STEEL, [28, y, 22, 2.5], FLOOR, 2)),
      block(IRON, [6, 22, 10, 10], FLOOR, 4),
      block(YELLOW, [6, 22, 5, 5], 6, 22),
      block(YELLOW, [18, 22, 44, 4], 28, 3),
      ...each([12, 18, 24, 30, 36], (x) => block(DARK, [x, 22, 2.4, 2], 31, 0)),
      block(IRON, [-3, 22, 6, 7], 27, 6),
    ],
  }),
  turbine: (house) => ({
    body: [
      ...each([-23, 23], (x) => block(IRON, [x, -22, 9, 9], FLOOR, 6)),
      drum(PALE, [0, 0, 26], FLOOR, 9, 0.9),
      drum(house, [0, 0, 23.4], 11, 3, 0.92),
      drum(DARK, [0, 0, 18], 14, 0),
      ...each([-23, 23], (x) => [block(IRON, [x, 24, 9, 8], FLOOR, 6), block(YELLOW, [x, 24, 5, 4], 8, 0)]),
    ],
    top: [
      ...each([0, 0.25, 0.5, 0.75], (turns) =>
        turned([prism(PALE, [2, -1.5, 15, -6, 16.5, 2, 2, 1.5], 14, 0.6)], turns),
      ),
      drum(house, [0, 0, 4.4, 12], 15, 3, 0.6),
    ],
  }),
  refinery: (house) => ({
    body: [
      block('#6c6870', [0, 19, 34, 22], FLOOR, 0),
      ...hazard(0, 28, 32),
      block(COPPER, [0, -8, 70, 3], 8, 3),
      ...vat(house, [-32, -12, 12], 16),
      ...vat(house, [-32, 15, 12], 16),
      block(PALE, [32, 6, 24, 42], FLOOR, 10),
      block(house, [32, 6, 21, 38], 12, 3, 0.8),
      ...openings(GLASS, [26, 32, 38], [27, 4, 2.5], 5),
      ...chimney(32, -4, 15, 20),
      ...chimney(32, 13, 15, 14),
      block(PALE, [0, -8, 32, 34], FLOOR, 14),
      ...openings(DARK, [0], [9, 22, 6], FLOOR),
      block(house, [0, -8, 32, 34], 16, 3, 0.9),
      block(DARK, [0, -8, 22, 23], 19, 0),
      ...each([-14, -8, -2], (y) =>
        each([-6, 0, 6], (x) => drum(CRYSTAL, [x + (y % 4) / 2, y, 4, 5], 19, 4, 0.25)),
      ),
    ],
  }),
  silo: (house) => ({
    body: [
      block(COPPER, [0, 0, 3, 30], FLOOR, 3),
      ...each([-14, 14], (x) => vat(house, [x, -10, 13], 15)),
      ...vat(house, [0, 15, 13], 15),
      ...each([-23, 23], (x) => [
        block(IRON, [x, 22, 8, 10], FLOOR, 4),
        drum(CRYSTAL, [x, 22, 3, 5], 6, 3, 0.3),
      ]),
    ],
  }),
  outpost: (house) => ({
    body: [
      block(IRON, [22, -20, 2, 2], FLOOR, 30),
      drum(YELLOW, [22, -20, 1.8, 8], 32, 2),
      drum(PALE, [0, 2, 27, 8], FLOOR, 10, 0.92),
      ...openings(GLASS, [-6, 0, 6], [26, 4, 2.5], 4),
      drum(house, [0, 2, 23, 8], 12, 4, 0.75),
      drum(IRON, [0, 0, 7, 12], 16, 5, 0.8),
    ],
    top: [
      prism(PALE, [-5, -6, 1, -17, 4, -16, 1, -5], 21, 7),
      block(PALE, [-2, 0, 6, 12], 21, 7),
      prism(PALE, [1, 5, 4, 16, 1, 17, -5, 6], 21, 7),
      block(STEEL, [6, 0, 10, 1.4], 24, 1.5),
      drum(house, [11, 0, 2.2, 8], 24.1, 3),
    ],
  }),
  factory: (house) => ({
    body: [
      block('#6c6870', [0, 34, 42, 22], FLOOR, 0),
      ...hazard(0, 43, 40),
      block(PALE, [0, -8, 84, 60], FLOOR, 20),
      ...openings(YELLOW, [0], [22, 42, 10.5], FLOOR),
      ...openings(DARK, [0], [22, 36, 9], FLOOR),
      ...openings(GLASS, [-35, -28, 28, 35], [22, 4.5, 4], 10),
      block(IRON, [0, -8, 79, 55], 22, 0),
      ...each([-26, -8, 10], (y) => [
        block(house, [-9, y, 59, 16], 22, 6, 0.78),
        block(GLASS, [-9, y, 40, 3], 28, 0),
      ]),
      ...each([-24, -10], (y) => chimney(31, y, 22, 16)),
      block(STEEL, [31, 9, 11, 13], 22, 4),
      drum(DARK, [31, 9, 3.6, 12], 26, 0),
      ...each([-37, -29], (x) => drum(house, [x, 35, 3.6, 10], FLOOR, 7)),
      block(COPPER, [34, 35, 13, 11], FLOOR, 6),
    ],
  }),
  turret: (house) => ({
    body: [drum(PALE, [0, 1, 14, 8], FLOOR, 6, 0.76), drum(DARK, [0, 0.6, 8.5], 8, 0)],
    top: cannon(house, 8).map((part) => ({
      ...part,
      outline: part.outline.map(({ x, y }) => ({ x: 1.25 * x, y: 1.25 * y })),
    })),
  }),
};

export function buildingShape(kind: BuildingKind, house: string): Shape {
  const { body, top } = SHAPES[kind](house);
  return { body: [slab(kind), ...body], top };
}
