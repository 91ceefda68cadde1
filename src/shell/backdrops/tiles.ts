import type { Tile } from './tile.ts';

const TURN = 2 * Math.PI;

function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** The shortest way to `value` on a ring of this size, with its sign. */
function around(value: number, size: number): number {
  return wrap(value + size / 2, size) - size / 2;
}

/** From -1 to 1, and always the same for the same place. */
function grain(x: number, y: number): number {
  const mixed = Math.imul(x + 1, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) / 2 ** 31;
}

/** The tone of a raised slab's joint and edges; `undefined` on its face. */
function slabEdge(x: number, y: number, width: number, height: number): number | undefined {
  if (x === width - 1 || y === height - 1) return -3;
  if (x === width - 2 || y === height - 2) return -1;
  return x === 0 || y === 0 ? 2 : undefined;
}

const DROPS = [
  [22, 26, 13],
  [84, 14, 6],
  [139, 40, 9],
  [62, 70, 8],
  [176, 12, 4],
  [108, 96, 15],
  [14, 104, 6],
  [170, 108, 7],
  [52, 142, 11],
  [146, 160, 12],
  [98, 166, 5],
  [8, 172, 4],
  [104, 50, 3],
  [38, 62, 3],
  [182, 68, 5],
  [72, 112, 3],
  [140, 78, 3],
  [56, 184, 3],
  [116, 136, 3],
  [180, 142, 3],
  [122, 4, 3],
  [18, 136, 2],
  [56, 34, 2],
  [146, 124, 2],
] as const;

/** Paints its pixels once, since asking every drop about every pixel would delay the first desktop. */
function scatterDrops(): Float32Array {
  const tones = new Float32Array(192 * 192);
  for (const [centerX, centerY, radius] of DROPS) {
    for (let y = -radius; y < 1.3 * radius; y++) {
      for (let x = -radius; x < 1.2 * radius; x++) {
        tones[(centerY + y) * 192 + centerX + x] ||= dropTone(x / radius, y / radius, radius);
      }
    }
  }
  return tones;
}

let dropTones: Float32Array | undefined;

const drops: Tile = {
  width: 192,
  height: 192,
  toneAt: (x, y) => (dropTones ??= scatterDrops())[y * 192 + x]!,
};

/** A drop is a lens: a glint faces the light, and the light that passes gathers on the far side. */
function dropTone(across: number, down: number, radius: number): number {
  const distance = Math.hypot(across, down);
  if (Math.hypot(across + 0.38, down + 0.42) < 0.2) return 4;
  if (distance < 1 - 1 / radius) return (across + down * 1.3) * 1.7 * distance;
  if (distance < 1) return across + down < 0.4 ? -3 : -1;
  return Math.hypot(across - 0.2, down - 0.28) < 1 ? -2 : 0;
}

const dusk: Tile = { width: 4, height: 2048, toneAt: (_, y) => Math.abs(around(y, 2048)) / 146 - 3.5 };

const dunes: Tile = {
  width: 240,
  height: 96,
  toneAt(x, y) {
    const crest = (row: number): number => {
      const phase = (x / 240) * TURN + wrap(row, 3) * 2.3;
      return row * 32 + 11 * Math.sin(phase) + 3 * Math.sin(2 * phase + wrap(row, 3));
    };
    const nearest = Math.round(y / 32);
    const below = y - crest(nearest);
    const depth = below < 0 ? y - crest(nearest - 1) : below;
    return depth < 1 ? 2 : 1 - depth / 14;
  },
};

const pavers: Tile = {
  width: 96,
  height: 96,
  toneAt(x, y) {
    // A herringbone: along each diagonal, a stone that lies is followed by one that stands.
    const step = wrap(Math.floor(x / 24) - Math.floor(y / 24), 4);
    const edge =
      step < 2
        ? slabEdge((x % 24) + step * 24, y % 24, 48, 24)
        : slabEdge(x % 24, (y % 24) + (3 - step) * 24, 24, 48);
    return edge ?? (step < 2 ? 0 : -0.5) + Math.trunc(grain(x, y) * 1.06);
  },
};

const weave: Tile = {
  width: 48,
  height: 48,
  toneAt(x, y) {
    const liesFlat = x < 24 === y < 24;
    const [along, across] = liesFlat ? [x % 24, y % 8] : [y % 24, x % 8];
    if (across === 7) return -3;
    return (across === 0 ? 1 : 0) + 0.3 - ((along - 10) / 9.5) ** 2;
  },
};

const lattice: Tile = {
  width: 48,
  height: 48,
  toneAt(x, y) {
    const lath = (offset: number): number | undefined => [2, 1, 0, 0, 0, 0, 0, 0, 0, -1, -3][offset];
    const rising = wrap(x + y, 48);
    const falling = wrap(y - x, 48);
    const shade = rising < 16 ? -1 : 0;
    return lath(rising) ?? (lath(falling) ?? (falling < 14 ? -2.5 : -1.5)) + shade;
  },
};

const scales: Tile = {
  width: 64,
  height: 32,
  toneAt(x, y) {
    const distance = [3, 2, 1, 0]
      .map((row) => Math.hypot(around(x + 0.5 - row * 32, 64), y + 0.5 - row * 16))
      .find((candidate) => candidate < 32)!;
    if (distance > 30.5) return -2;
    return wrap(distance, 7.5) < 1.2 ? 1 : distance / 20 - 1.4;
  },
};

const cubes: Tile = {
  width: 56,
  height: 84,
  toneAt(x, y) {
    const across = around(x + 0.5 - (y < 42 ? 0 : 28), 56);
    const down = (y % 42) + 0.5;
    const slope = Math.abs(across) / 2;
    if (down < slope) return across < 0 ? -2 : -0.5;
    if (down < 28 - slope) return 1;
    return across < 0 ? -0.5 : -2;
  },
};

const stars: Tile = {
  width: 200,
  height: 200,
  toneAt(x, y) {
    const column = Math.floor(x / 25);
    const row = Math.floor(y / 25);
    const across = Math.abs((x % 25) - 12 - Math.round(grain(column, row) * 8));
    const down = Math.abs((y % 25) - 12 - Math.round(grain(row + 9, column) * 8));
    if (across * down > 0) return -3;
    const reach = Math.floor(4.6 * grain(column + 17, row) ** 6) + 1;
    return across + down < reach ? 4 - ((across + down) * 6) / reach : -3;
  },
};

const pinstripe: Tile = { width: 12, height: 4, toneAt: (x) => [1, -1][x] ?? (x === 6 ? -0.5 : 0) };

const plain: Tile = { width: 1, height: 1, toneAt: () => 0 };

export const tiles = { drops, dusk, dunes, pavers, weave, lattice, scales, cubes, stars, pinstripe, plain };
