import type { VehicleKind } from '../../domain/index.ts';
import { CRYSTAL } from './colors.ts';
import { block, drum, each, prism, type Solid } from './solids.ts';

// All face east. `house` is the colour of their owner.

export const STEEL = '#aab0b8';
export const IRON = '#4d4a55';
export const PALE = '#ece5d3';
export const GLASS = '#a8ecf5';
export const YELLOW = '#f2b92b';
const TREAD = '#2f2b35';

export interface Shape {
  body: Solid[];
  /** The part that turns by itself. */
  top?: Solid[];
}

function tracks(length: number, gauge: number, width: number): Solid[] {
  return each([-gauge, gauge], (y) => [
    block(TREAD, [0, y, length, width], 0, 3),
    ...each([-0.4, -0.2, 0, 0.2, 0.4], (share) => block('#6f6a76', [share * length, y, 1.1, width], 3, 0)),
  ]);
}

export function cannon(house: string, base: number): Solid[] {
  return [
    prism(house, [-6.5, -4, -3, -5.6, 3, -5.6, 6.5, -2.6, 6.5, 2.6, 3, 5.6, -3, 5.6, -6.5, 4], base, 4, 0.8),
    block(STEEL, [11, 0, 11, 2], base, 3),
    block(IRON, [16, 0, 2.4, 3], base + 0.1, 3),
    drum(PALE, [-1.2, 0, 2, 8], base + 4, 0.6),
  ];
}

export function vehicleShape(kind: VehicleKind, house: string): Shape {
  switch (kind) {
    case 'scout':
      return {
        body: [
          ...each([-6, 6], (x) => each([-6, 6], (y) => block(TREAD, [x, y, 5.5, 3], 0, 3))),
          prism(house, [-10, -4.6, 3, -4.8, 12, -2, 12, 2, 3, 4.8, -10, 4.6], 1, 4, 0.88),
          block(GLASS, [4, 0, 2, 5.5], 5, 0),
          block(PALE, [8, 0, 4, 1.4], 5, 0),
        ],
        top: [drum(PALE, [0, 0, 2.6, 8], 5, 2.5, 0.8), block(IRON, [4.5, 0, 6, 1], 6, 1.5)],
      };
    case 'tank':
      return {
        body: [
          ...tracks(25, 7.6, 4.4),
          prism(house, [-11.5, -6.6, 8, -6.6, 12, -4.5, 12, 4.5, 8, 6.6, -11.5, 6.6], 1, 4, 0.9),
          block(IRON, [-8.6, 0, 2.4, 8], 5, 0),
          block(PALE, [8.6, 0, 1.4, 7], 5, 0),
        ],
        top: cannon(house, 5),
      };
    case 'launcher':
      return {
        body: [
          ...each([-9, -3, 8], (x) => each([-7, 7], (y) => block(TREAD, [x, y, 5, 3.4], 0, 3))),
          block(house, [0, 0, 26, 12], 1, 3),
          block(house, [10, 0, 6, 11], 4, 2.5, 0.8),
          block(GLASS, [11, 0, 1.8, 7], 6.5, 0),
        ],
        top: [
          block(IRON, [-2, 0, 8, 9], 4, 3),
          ...each([-3.6, 0, 3.6], (y) => [
            block(PALE, [-2.5, y, 13, 2.6], 7, 2.5),
            prism(YELLOW, [4, y - 1.3, 8, y, 4, y + 1.3], 7.1, 2.4),
            block(house, [-6, y, 3, 2.6], 9.5, 0),
          ]),
        ],
      };
    case 'harvester':
      return {
        body: [
          ...tracks(24, 8.4, 4.4),
          prism(YELLOW, [10, -8, 16, -10.5, 16, 10.5, 10, 8], 0.5, 3),
          ...each([-7, -2.4, 2.4, 7], (y) => block(TREAD, [14, y, 4, 1.8], 3.5, 0)),
          block(house, [-1.5, 0, 25, 15], 1, 5),
          block(PALE, [-5, 0, 16, 13], 6, 2.5),
          block(IRON, [-5, 0, 13, 10], 8.5, 0),
          block(house, [7.4, 0, 6, 10], 6, 4, 0.82),
          block(GLASS, [8.4, 0, 2, 6.5], 10, 0),
        ],
      };
  }
}

/** What lies in a harvester's hopper. */
export const CARGO: Solid[] = each([-9, -5, -1.5], (x) =>
  each([-2.5, 2.5], (y) => drum(CRYSTAL, [x, y + (x % 2) * 0.6, 2.6, 5], 8.6, 3, 0.3)),
);
