import type { BlockColors } from '../../../engine/index.ts';
import { INK } from './figures.ts';
import type { SkylineName } from './skylines.ts';

export interface Layer {
  skyline: SkylineName;
  color: string;
  /** For the faces that look towards the light. */
  lit: string;
}

export interface Landscape {
  /** From the top of the sky to the horizon. */
  sky: [string, string];
  /** A sun with clouds, a moon with stars, or neither under ground. */
  light?: 'sun' | 'moon';
  far: Layer;
  near: Layer;
  ground: BlockColors;
  masonry?: boolean;
  /** What covers the ground, and its bright edge. */
  turf: [string, string];
  growth: 'flowers' | 'crystals' | 'cacti';
  water?: string;
}

const layer = (skyline: SkylineName, color: string, lit: string): Layer => ({ skyline, color, lit });
const ground = (face: string, light: string, shade: string): BlockColors => ({
  face,
  light,
  shade,
  ink: INK,
});

const MEADOW: Landscape = {
  sky: ['#5fb4f0', '#d6f1ff'],
  light: 'sun',
  far: layer('peaks', '#93b9e0', '#c3dcf3'),
  near: layer('hills', '#7fc79a', '#9bd9a8'),
  ground: ground('#a8693f', '#c98c55', '#7d4a33'),
  turf: ['#4fb343', '#9be15d'],
  growth: 'flowers',
};

const LANDSCAPES: Landscape[] = [
  MEADOW,
  {
    ...MEADOW,
    sky: ['#7cc9c4', '#eef7cf'],
    far: layer('hills', '#a3d3b4', '#bfe2c0'),
    near: layer('pines', '#63a98c', '#7fbf98'),
    ground: ground('#80553a', '#a5764c', '#5c3b2e'),
    turf: ['#2f9448', '#74cc5a'],
  },
  {
    ...MEADOW,
    sky: ['#79aee0', '#ffe9bd'],
    far: layer('hills', '#d6c39c', '#e9d7a9'),
    near: layer('pines', '#c79a6b', '#dfb578'),
    turf: ['#a9ad32', '#e3df5e'],
  },
  {
    sky: ['#17142e', '#35306b'],
    far: layer('spires', '#2b275a', '#38347a'),
    near: layer('peaks', '#211d47', '#2f2a62'),
    ground: ground('#574d85', '#8277b5', '#3d3563'),
    turf: ['#4aa5c4', '#a0ecf2'],
    growth: 'crystals',
  },
  {
    sky: ['#f0a078', '#ffedbf'],
    light: 'sun',
    far: layer('mesas', '#eab48e', '#f6cca0'),
    near: layer('spires', '#d9957a', '#e9ad86'),
    ground: ground('#a34a38', '#cc6f48', '#78332f'),
    turf: ['#e5ad5a', '#ffe09a'],
    growth: 'cacti',
  },
  { ...MEADOW, sky: ['#4d9be6', '#e0f6f6'], near: layer('pines', '#6aaeae', '#88c4b8'), water: '#3a8fd4' },
  {
    ...MEADOW,
    sky: ['#6f7fd6', '#ffd9e0'],
    far: layer('peaks', '#b3a8de', '#eee2f7'),
    near: layer('pines', '#8a8cc7', '#a6a6da'),
    ground: ground('#6b7391', '#97a0bd', '#4c526e'),
    turf: ['#cfe3f7', '#ffffff'],
    growth: 'crystals',
  },
  {
    sky: ['#141a45', '#7a4f8c'],
    light: 'moon',
    far: layer('peaks', '#453a78', '#5a4c91'),
    near: layer('towers', '#2b2857', '#403b78'),
    ground: ground('#77738c', '#a5a1b8', '#55516b'),
    masonry: true,
    turf: ['#4f8f5c', '#8cc474'],
    growth: 'flowers',
  },
];

export function landscapeOf(levelNumber: number): Landscape {
  return LANDSCAPES[(levelNumber - 1) % LANDSCAPES.length]!;
}
