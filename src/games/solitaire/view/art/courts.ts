import type { Suit } from '../../domain/cards.ts';
import type { Shape } from './shape.ts';

// The figures stand in a panel 88 units wide and 96 high, with the origin at the middle of its top edge.

export const PANEL = 'M-44 0h88v96h-88z';

const INK = '#20223a';
const GOLD = '#f2b92e';
const DARK_GOLD = '#c4831a';
const SKIN = '#fde0c0';
const SKIN_SHADE = '#f0bb92';
const BLUSH = '#f6a79a';
const RUBY = '#cc2233';
const LEAF = '#3a9450';
const STEEL = '#dde6ef';
const STEEL_SHADE = '#9fb0c4';
const WOOD = '#96602e';
const WHITE = '#fff';

const solid = (fill: string, path: string): Shape => ({ path, fill, stroke: INK });
const tint = (fill: string, path: string): Shape => ({ path, fill, stroke: 'none' });
const line = (path: string, stroke = INK, strokeWidth = 0.8): Shape => ({
  path,
  fill: 'none',
  stroke,
  strokeWidth,
});
const pair = (shape: Shape): Shape[] => [shape, { ...shape, at: [0, 0, -1, 1] }];
const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;
const lozenge = (x: number, y: number, size: number): string =>
  `M${x} ${y - size}l${size * 0.75} ${size}L${x} ${y + size}l${-size * 0.75} ${-size}z`;

interface House {
  backdrop: string;
  robe: string;
  lining: string;
  hair: string;
  beard: string;
}

const HOUSES: Record<Suit, House> = {
  S: { backdrop: '#dde7f6', robe: '#27478f', lining: RUBY, hair: '#4a4258', beard: '#e9ecf2' },
  H: { backdrop: '#fce6dc', robe: RUBY, lining: '#27478f', hair: '#e9a63c', beard: '#dc9a45' },
  C: { backdrop: '#e0efdc', robe: '#1f6e4a', lining: '#7a3585', hair: '#8a5230', beard: '#7d5136' },
  D: { backdrop: '#fdf0cd', robe: '#d9541e', lining: '#176a80', hair: '#b5482a', beard: '#c9c4c0' },
};

const FACE = [
  solid(SKIN, 'M-12.5 25v15C-12.5 50-6 56 0 56s12.5-6 12.5-16V25z'),
  tint(SKIN_SHADE, 'M12 25v15C12 49 7 54 2 55.3 7 51 9.3 46 9.3 39V25z'),
  ...pair(tint(BLUSH, disc(-7.5, 44, 2.4))),
  ...pair(solid(WHITE, 'M-9 37.3q3-3.2 6.2 0-3.2 2.2-6.2 0z')),
  tint(INK, disc(-6.5, 37, 1.4) + disc(5.3, 37, 1.4)),
  ...pair(line('M-9.8 33.5q3.5-2.6 7-.6')),
  line('M-.8 36.5q-.2 4-1.8 7.2 1.5 1.4 3.6.5', INK, 0.7),
];

function king({ robe, lining, beard }: House): Shape[] {
  return [
    solid(robe, 'M-41 96C-42 72-32 62-13 58h26c19 4 29 14 28 38z'),
    ...pair(line('M-38 79q10 3 12 17M-40 87q6 2 7 9', GOLD, 2)),
    solid(lining, 'M-12 60h24v36h-24z'),
    solid(GOLD, lozenge(0, 79, 5) + lozenge(0, 90, 5)),
    ...pair(solid(WHITE, 'M-10 55c-12 1-21 6-25 14 9 2 16 11 17 27h10c0-16 0-28-2-41z')),
    ...pair(
      tint(
        INK,
        lozenge(-26, 66, 2) +
          lozenge(-18, 64, 2) +
          lozenge(-18, 74, 2) +
          lozenge(-13, 81, 2) +
          lozenge(-13, 90, 2),
      ),
    ),
    ...pair(solid(beard, 'M0 26h-14c-7 9-3 16-8 23-4 8 7 12 12 6H0z')),
    ...pair(line('M-16 35c0 8-4 12-3 16 1 3 4 2 4-1', INK, 0.6)),
    ...FACE,
    solid(beard, 'M-13 41c-3 15 3 25 13 31 10-6 16-16 13-31-2 6-6 7-13 6-7 1-11 0-13-6z'),
    ...pair(line('M-9.5 54q1 7 4.5 10M-4 56q-.5 6 2 11', INK, 0.6)),
    solid(RUBY, 'M-3.5 50q3.5 4.5 7 0z'),
    ...pair(solid(beard, 'M0 46c-4-2-6 3-11 1.5C-9 53-2 52 0 48.5z')),
    solid(lining, 'M-15 22C-17 4 17 4 15 22z'),
    solid(GOLD, 'M-15 25l-5-15 10 7L0 5l10 12 10-7-5 15z'),
    tint(DARK_GOLD, 'M0 6.5l9.8 11.3 9.3-6.5L14.8 24H0z'),
    solid(GOLD, 'M-15.5 23q15.5-3 31 0v6q-15.5-3-31 0z'),
    solid(WHITE, disc(-20, 9, 2) + disc(0, 4.5, 2) + disc(20, 9, 2)),
    solid(RUBY, lozenge(0, 16, 3.2)),
    tint(RUBY, disc(-10, 25.3, 1.5) + disc(0, 24.5, 1.5) + disc(10, 25.3, 1.5)),
  ];
}

function queen({ robe, lining, hair }: House): Shape[] {
  return [
    ...pair(solid(WHITE, 'M-8 68C-22 68-31 58-30 44q4 3 6-1 3 4 7 1z')),
    ...pair(line('M-27 49l14 16M-28 56l12 10', STEEL_SHADE, 0.7)),
    solid(hair, 'M0 19c-21 0-18 20-20 30-2 8-1 17 8 19h24c9-2 10-11 8-19-2-10 1-30-20-30z'),
    ...pair(line('M-16 42c1 8-4 13 0 21M-12 52c0 5-2 7 0 11', INK, 0.6)),
    solid(SKIN, 'M-5 52v7c-2 4-8 5-14 6l5 16h28l5-16c-6-1-12-2-14-6v-7z'),
    tint(SKIN_SHADE, 'M-4.6 53v4q5 4 9.2 2v-6z'),
    solid(robe, 'M-38 96c-3-20 4-30 19-32C-15 73-8 77 0 77s15-4 19-13c15 2 22 12 19 32z'),
    solid(lining, 'M-13 76h26L7 96H-7z'),
    line('M-10 81l18 7-15 6M10 81l-18 7 15 6', GOLD, 1),
    ...pair(line('M-25 70q-6 10-3 26M-32 75q-4 9-2 21M-14 78l6 18', GOLD, 1.6)),
    solid(GOLD, 'M-19 64C-15 73-8 76 0 76s15-3 19-12l4 1C19 76 9 80 0 80s-19-4-23-15z'),
    ...pair(solid(WHITE, disc(-7.5, 63, 1.4) + disc(-5.5, 65.5, 1.4) + disc(-2.8, 67, 1.4))),
    solid(RUBY, lozenge(0, 70, 3.2)),
    ...FACE,
    ...pair(line('M-9 37.3l-1.5-1.2')),
    tint(RUBY, 'M-4 49q2.5-2.4 4-1 1.5-1.4 4 1-4 4.4-8 0z'),
    ...pair(solid(hair, 'M0 22c-12-1-17 8-14 21C-12 32-4 32 0 26z')),
    ...pair(solid(GOLD, lozenge(-13.5, 47, 2.6))),
    solid(GOLD, 'M-13 25l-4-13q5 6 8 5l1-8q3 6 5 6l3-9 3 9q2 0 5-6l1 8q3 1 8-5l-4 13q-13-4-26 0z'),
    line('M-13 22q13-4 26 0', DARK_GOLD, 1.4),
    solid(
      WHITE,
      disc(-17, 11, 1.6) + disc(-8, 8, 1.6) + disc(0, 5, 1.8) + disc(8, 8, 1.6) + disc(17, 11, 1.6),
    ),
    solid(lining, lozenge(0, 18.5, 2.8)),
  ];
}

function jack({ robe, lining, hair }: House): Shape[] {
  return [
    solid(lining, 'M-40 96c-1-22 6-31 27-35h26c21 4 28 13 27 35z'),
    ...pair(line('M-28 70q-7 10-5 24M-22 68q-6 12-4 26', GOLD, 2.2)),
    solid(robe, 'M-20 63l7-2h26l7 2v33h-40z'),
    solid(GOLD, 'M0 61h13l7 2v17H0zM0 80h-20v16H0z'),
    tint(robe, lozenge(10, 73, 4.5) + lozenge(-10, 88, 4.5)),
    tint(GOLD, lozenge(-10, 73, 4.5) + lozenge(10, 88, 4.5)),
    ...pair(solid(hair, 'M0 25h-14c-5 8-3 15-6 22-2 8 9 10 12 5H0z')),
    ...pair(line('M-15 36c0 6-3 10-2 13s4 1 3-1', INK, 0.6)),
    solid(SKIN_SHADE, 'M-6 50v10l6 6 6-6V50z'),
    ...pair(solid(WHITE, 'M0 63l-7-6-9 5 8 8z')),
    ...FACE,
    line('M-3.8 48.5q3.5 2.5 7.5-.5', RUBY, 1.3),
    solid(hair, 'M-13 25v9q3-1 5-5 3 2 6-.5 4 2.5 8 0 3 4.5 7 5.5v-9z'),
    solid(robe, 'M-15 25C-29 19-18 10-2 10c16-1 27 9 17 15z'),
    line('M-10 13q-4 4-2 9M-2 12q-2 5-1 9M7 13q2 4 1 8', INK, 0.6),
    solid(lining, 'M-15.5 22q15.5-3 31 0v6q-15.5-4-31 0z'),
    solid(WHITE, 'M8 23C4 10 14 1 27 4q-1 3-4 3 2 2-3 5 1 3-4 4 0 4-8 7z'),
    line('M8 23Q11 9 23 5.5', STEEL_SHADE, 0.7),
    solid(GOLD, disc(8, 24, 2.8)),
  ];
}

const STAFF = solid(WOOD, 'M31.5 20h3v76h-3z');

const SWORD = [
  solid(STEEL, 'M33 5l4 8v55h-8V13z'),
  tint(STEEL_SHADE, 'M33 6l3.6 7v55H33z'),
  solid(GOLD, 'M24 66q9 3 18 0v5q-9 2-18 0zM31 72h4v15h-4z' + disc(33, 89, 3)),
];
const SCEPTRE = [
  solid(GOLD, 'M31.5 30h3v66h-3zM29 34h8v3h-8zM29 56h8v3h-8zM31.8 10h2.4v3h3v2.4h-3V21h-2.4v-5.6h-3V13h3z'),
  solid(RUBY, disc(33, 26, 6)),
  line('M27.5 26h11M33 20.5V26', GOLD, 1.6),
];
const AXE = [
  STAFF,
  solid(STEEL, 'M30 27q5 0 8-6 8 13 0 26-3-6-8-6zM33 11l2.5 9h-5z'),
  solid(GOLD, 'M29.5 26h5v16h-5z'),
];
const SPEAR = [
  STAFF,
  solid(STEEL, 'M33 13q8 13 0 21-8-8 0-21z'),
  solid(RUBY, 'M30.5 36h5l3 11-3.5-2-2 3-2-3-3.5 2z'),
  solid(GOLD, 'M29.5 33h7v3.5h-7z'),
];
const STEM = [
  line('M33 90q-1-25 1-52', '#256b38', 1.6),
  solid(LEAF, 'M33 62q0-9 8-11 1 9-8 11zM33 53q-7-1-7-9 7 1 7 9z'),
];
const rose = (petal: string): Shape[] => [
  ...STEM,
  solid(
    petal,
    'M31 28a3.6 3.6 0 1 1 6 0 3.6 3.6 0 1 1 1.8 5.7A3.6 3.6 0 1 1 34 37.2a3.6 3.6 0 1 1-4.8-3.5A3.6 3.6 0 1 1 31 28z',
  ),
  solid(GOLD, disc(34, 32, 2.4)),
];
const tulip = (petal: string): Shape[] => [
  ...STEM,
  solid(petal, 'M34 22q6 6 0 16-6-10 0-16z'),
  solid(petal, 'M34 39c-8 0-5-9-7-14 6 2 7 7 7 14 0-7 1-12 7-14-2 5 1 14-7 14z'),
];
const HAND = [
  solid(WHITE, 'M24 80l5-4 3 9-6 3z'),
  solid(SKIN, 'M29 75q4-3 8-1 2 5 0 10-5 2-8-1-2-4 0-8z'),
  line('M33 77.3h4.5M33 80.6h4.5', INK, 0.6),
];

const FIGURES = [jack, queen, king];

/** What the jack, the queen and the king hold. */
const EMBLEMS: Record<Suit, Shape[][]> = {
  S: [SPEAR, tulip('#8a63c9'), SWORD],
  H: [AXE, rose(RUBY), SWORD],
  C: [SPEAR, rose(WHITE), SCEPTRE],
  D: [AXE, tulip(RUBY), SCEPTRE],
};

/** The shapes of a court card, from back to front. */
export function courtShapes(rank: number, suit: Suit): Shape[] {
  const house = HOUSES[suit];
  return [
    tint(house.backdrop, PANEL),
    tint('#fff9', disc(0, 40, 31)),
    ...FIGURES[rank - 11]!(house),
    ...EMBLEMS[suit][rank - 11]!,
    ...HAND,
    line(PANEL, house.robe, 1.2),
  ];
}
