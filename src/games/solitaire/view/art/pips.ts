import type { Suit } from '../../domain/cards.ts';
import type { Placement } from './shape.ts';

/** Each is 20 units high and centred on the origin. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: 'M0-10C2.5-5.5 9-2.5 9 2.5c0 4.6-5.5 5.7-8 2C1 7.5 2 9 3.8 10h-7.6C-2 9-1 7.5-1 4.5c-2.5 3.7-8 2.6-8-2C-9-2.5-2.5-5.5 0-10z',
  H: 'M0 10C-2.5 5-9.5 1-9.5-4.3c0-6.2 8-7.2 9.5-1 1.5-6.2 9.5-5.2 9.5 1C9.5 1 2.5 5 0 10z',
  C: 'M-1.9-1.3a4.6 4.6 0 1 1 3.8 0A4.6 4.6 0 1 1 .9 3.6C1 7 2 9 3.8 10h-7.6C-2 9-1 7-.9 3.6a4.6 4.6 0 1 1-1-4.9z',
  D: 'M0-10.5Q3.5-4.5 8.3 0 3.5 4.5 0 10.5-3.5 4.5-8.3 0-3.5-4.5 0-10.5z',
};

type Place = readonly [across: number, down: number];

const sides = (...rows: number[]): Place[] =>
  rows.flatMap((down): Place[] => [
    [-1, down],
    [1, down],
  ]);
const middle = (...rows: number[]): Place[] => rows.map((down) => [0, down]);

const PATTERNS: readonly Place[][] = [
  middle(0),
  middle(-0.75, 0.75),
  middle(-1, 0, 1),
  sides(-0.8, 0.8),
  [...sides(-0.9, 0.9), ...middle(0)],
  sides(-1, 0, 1),
  [...sides(-1, 0, 1), ...middle(-0.5)],
  [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  [...sides(-1.05, -0.35, 0.35, 1.05), ...middle(0)],
  [...sides(-1.05, -0.35, 0.35, 1.05), ...middle(-0.7, 0.7)],
];

const SCALES = [3, 1.5, 1.3, 1.35, 1.3, 1.22, 1.15, 1.15, 1, 1];

/** Where the pips of a number card lie in the panel. Those in the lower half stand on their heads. */
export function pipPlacements(rank: number): Placement[] {
  const scale = SCALES[rank - 1]!;
  return PATTERNS[rank - 1]!.map(([across, down]) => [
    across * 25,
    48 + down * 32,
    scale,
    down > 0 ? -scale : scale,
  ]);
}
