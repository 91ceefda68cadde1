import { lerp, type Point, type Random, type Size } from '../../../engine/core/index.ts';
import type { Level, Piece } from './level.ts';
import { defaultSettings } from './settings.ts';
import { length } from './space.ts';
import { cellAt, cellsOf, Ground, THICK_CRYSTAL, THIN_CRYSTAL } from './terrain.ts';

// Generated maps are the same when turned by half, so that neither house has the better side: whatever is
// painted on a cell is painted on its twin.

/** A blob's edge lies between this share of its radius and that much more. */
const LEAST_REACH = 0.75;
const RAGGEDNESS = 0.5;

export type Noise = (x: number, y: number) => number;

export function emptyLevel(size: Size): Level {
  const cells = size.width * size.height;
  return {
    ...defaultSettings(),
    ...size,
    ground: new Uint8Array(cells),
    crystal: new Uint16Array(cells),
    pieces: [],
    burrowers: [],
  };
}

/** Smooth values from 0 to 1 whose hills are about `scale` cells apart. */
export function createNoise(random: Random, { width, height }: Size, scale: number): Noise {
  const columns = Math.ceil(width / scale) + 2;
  const knots = Array.from({ length: columns * (Math.ceil(height / scale) + 2) }, () => random.between(0, 1));
  const ease = (share: number): number => share * share * (3 - 2 * share);
  return (x, y) => {
    const knot = Math.floor(y / scale) * columns + Math.floor(x / scale);
    const across = ease((x / scale) % 1);
    const top = lerp(knots[knot]!, knots[knot + 1]!, across);
    const bottom = lerp(knots[knot + columns]!, knots[knot + columns + 1]!, across);
    return lerp(top, bottom, ease((y / scale) % 1));
  };
}

export function paint(level: Level, cell: number, ground: number, crystal = 0): void {
  const twin = level.ground.length - 1 - cell;
  level.ground[cell] = level.ground[twin] = ground;
  level.crystal[cell] = level.crystal[twin] = crystal;
}

export function paintDunes(level: Level, random: Random): void {
  const noise = createNoise(random, level, 6);
  for (let y = 0; y < level.height / 2; y++) {
    for (let x = 0; x < level.width; x++) {
      if (noise(x * 0.6, y) > 0.7) paint(level, cellAt(level, x, y), Ground.dunes);
    }
  }
}

/** Visits the cells of a ragged disc, each with its distance from the middle as a share of the radius. */
export function visitBlob(
  level: Level,
  noise: Noise,
  middle: Point,
  radius: number,
  visit: (cell: number, share: number) => void,
): void {
  const box = { x: Math.round(middle.x), y: Math.round(middle.y), width: 1, height: 1 };
  for (const cell of cellsOf(level, box, Math.ceil(radius * 1.3))) {
    const x = cell % level.width;
    const y = Math.floor(cell / level.width);
    const reach = length(x - middle.x, y - middle.y) / radius;
    if (reach > LEAST_REACH + RAGGEDNESS) continue;
    const share = reach / (LEAST_REACH + RAGGEDNESS * noise(x, y));
    if (share <= 1) visit(cell, share);
  }
}

export function paintGround(level: Level, noise: Noise, middle: Point, radius: number, ground: number): void {
  visitBlob(level, noise, middle, radius, (cell) => paint(level, cell, ground));
}

export function paintCrystal(level: Level, noise: Noise, middle: Point, radius: number): void {
  visitBlob(level, noise, middle, radius, (cell, share) => {
    if (level.ground[cell] !== Ground.rock)
      paint(level, cell, Ground.sand, share < 0.7 ? THICK_CRYSTAL : THIN_CRYSTAL);
  });
}

/** A line of cliffs that wanders from a point. */
export function paintRidge(level: Level, random: Random, noise: Noise, from: Point, steps: number): void {
  const at = { ...from };
  const step = { x: random.between(-1, 1), y: random.between(-1, 1) };
  for (let count = 0; count < steps; count++) {
    const stride = length(step.x, step.y) || 1;
    at.x += step.x / stride;
    at.y += step.y / stride;
    step.x = step.x / stride + random.between(-0.3, 0.3);
    step.y = step.y / stride + random.between(-0.3, 0.3);
    visitBlob(level, noise, at, 2.6, (cell, share) => {
      if (level.ground[cell] !== Ground.cliff) paint(level, cell, share < 0.55 ? Ground.cliff : Ground.rock);
    });
  }
}

/** Adds a piece for the player and its twin, of the given size, for the enemy. */
export function addTwins(
  level: Level,
  piece: Omit<Piece, 'house'>,
  size: Size = { width: 1, height: 1 },
): void {
  const twin = { x: level.width - piece.x - size.width, y: level.height - piece.y - size.height };
  level.pieces.push({ ...piece, house: 0 }, { ...piece, ...twin, house: 1 });
}
