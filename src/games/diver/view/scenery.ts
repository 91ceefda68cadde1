import { blockPainting, oval, type BlockColors, type SpritePainting } from '../../../engine/index.ts';
import { TILE } from '../camera.ts';
import { figure, INK } from './figures.ts';

export interface Waters {
  sky: string;
  /** Hue in degrees and lightness in percent at the surface; the water darkens from there. */
  hue: number;
  lightness: number;
  rock: BlockColors;
  sand: string;
  weed: string;
  coral: string;
}

const LAGOON: Waters = {
  sky: '#c6ecff',
  hue: 190,
  lightness: 46,
  rock: { face: '#8a6a58', light: '#b8937a', shade: '#634a44', ink: INK },
  sand: '#f2dca0',
  weed: '#2fae72',
  coral: '#e9a24e',
};

const REEF: Waters = {
  sky: '#ffe9c2',
  hue: 202,
  lightness: 45,
  rock: { face: '#5d5280', light: '#8a7cb0', shade: '#433a62', ink: INK },
  sand: '#d9c7b0',
  weed: '#35b89a',
  coral: '#b583e0',
};

const RUINS: Waters = {
  sky: '#ffc9a3',
  hue: 180,
  lightness: 34,
  rock: { face: '#6b7264', light: '#9aa38a', shade: '#4a5148', ink: INK },
  sand: '#c9d19a',
  weed: '#6fb548',
  coral: '#d8b64a',
};

const DEEP: Waters = {
  sky: '#39457e',
  hue: 214,
  lightness: 40,
  rock: { face: '#262b45', light: '#485278', shade: '#191c31', ink: '#0a0f1f' },
  sand: '#7d8bb5',
  weed: '#2fc4c0',
  coral: '#8f7bff',
};

const BY_LEVEL = [LAGOON, LAGOON, LAGOON, REEF, REEF, REEF, RUINS, RUINS, DEEP, DEEP];

export function watersOf(levelNumber: number): Waters {
  return BY_LEVEL[(levelNumber - 1) % BY_LEVEL.length]!;
}

export type SceneryName = 'block' | 'pebbles' | 'weed' | 'coral' | 'fish' | 'cloud';

const PEBBLES = [
  [-2, -1, 2.4],
  [2, 2, 1.5],
  [1, -2, 1.9],
] as const;

export function sceneryOf({ rock, sand, weed, coral }: Waters): Record<SceneryName, SpritePainting> {
  return {
    block: blockPainting(TILE, 4.5, rock, (brush) => {
      brush.fill(rock.shade, 'M0 0H16V4.2q-2 1.6-4 0t-4 0t-4 0t-4 0z');
      brush.fill(sand, 'M0 0H16V3.2q-2 1.6-4 0t-4 0t-4 0t-4 0z');
    }),
    pebbles: figure(12, PEBBLES.length, (brush, frame) => {
      const [x, y, radius] = PEBBLES[frame]!;
      brush.fill(rock.shade, oval(x + 0.5, y + 0.6, radius, radius * 0.7) + oval(-1.5 * x, 1 - y, 0.7, 0.5));
      brush.fill(`${rock.light}90`, oval(x, y, radius, radius * 0.7));
    }),
    weed: figure(TILE, 8, (brush, frame) => {
      const sway = Math.sin((frame / 8) * 2 * Math.PI) * 1.3;
      const blade = (x: number, top: number): string =>
        `M${x - 0.9} 8Q${x - 2 - sway} ${top + 5} ${x + sway} ${top}Q${x + 0.6 - sway} ${top + 5} ${x + 0.9} 8z`;
      brush.fill(weed, blade(-3, 0) + blade(-0.5, -4) + blade(2.4, -1));
    }),
    coral: figure(TILE, 1, (brush) => {
      brush.line(coral, 1.1, 'M1 8V2M1 6.5Q-2 6.5-2.2 3.4M1 5.5Q3.6 5.2 3.8 2.6M-1.4 5.8Q-4 6-4.2 4.8');
    }),
    fish: figure(12, 1, (brush) => {
      const fish = (x: number, y: number): string =>
        `M${x} ${y}q-1.8-1.6-3.6 0l-1.2-.9v1.8l1.2-.9q1.8 1.6 3.6 0z`;
      brush.fill('#ffffff30', fish(5, 0) + fish(0.5, -3) + fish(-0.5, 2.6));
    }),
    cloud: figure(32, 1, (brush) => {
      brush.fill('#ffffffb0', 'M-12 3a3 3 0 0 1 3-4a5 5 0 0 1 9-2a4 4 0 0 1 7 2a3 3 0 0 1 4 4z');
    }),
  };
}
