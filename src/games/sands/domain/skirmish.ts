import { createRandom, lerp, type Point } from '../../../engine/core/index.ts';
import {
  addTwins,
  createNoise,
  emptyLevel,
  paint,
  paintCrystal,
  paintDunes,
  paintGround,
  paintRidge,
  visitBlob,
  type Noise,
} from './landscape.ts';
import type { Level } from './level.ts';
import { roster } from './roster.ts';
import { distance } from './space.ts';
import { Ground } from './terrain.ts';

const SIZE = { width: 80, height: 80 };
const MIDDLE = { x: 39.5, y: 39.5 };
const PLATEAU = 11;

/** Two plateaus, each with crystal at its door, more on the flanks, and the most in the middle. */
export function skirmishLevel(seed: number): Level {
  const random = createRandom(seed);
  const level = emptyLevel(SIZE);
  const noise = createNoise(random, SIZE, 4);
  const home = {
    x: 11 + random.below(3),
    y: random.below(2) ? 12 + random.below(10) : 67 - random.below(10),
  };
  const inwards = home.y < MIDDLE.y ? 1 : -1;
  const fields = [
    { x: home.x + 15, y: home.y - inwards * random.below(7), radius: 4.6 },
    { x: home.x - 4 + random.below(7), y: home.y + inwards * 16, radius: 4.6 },
    { x: 42 + random.below(22), y: MIDDLE.y - inwards * (27 + random.below(6)), radius: 5 },
    { ...MIDDLE, radius: 6 },
  ];

  paintDunes(level, random);
  for (let count = 0; count < 9; count++) {
    const at = { x: random.between(0, SIZE.width), y: random.between(0, SIZE.height) };
    if (count < 3) paintGround(level, noise, at, random.between(2.5, 4.5), Ground.rock);
    else paintRidge(level, random, noise, at, 8 + random.below(12));
  }
  for (const field of fields) {
    clearRoad(level, noise, home, field);
    paintGround(level, noise, field, field.radius + 1.5, Ground.sand);
  }
  paintGround(level, noise, home, PLATEAU, Ground.rock);
  for (const field of fields) paintCrystal(level, noise, field, field.radius);

  addTwins(level, { kind: 'yard', x: home.x - 1, y: home.y - 1 }, roster.buildings.yard);
  addTwins(level, { kind: 'scout', x: home.x + 6, y: home.y + inwards * 2 });
  addTwins(level, { kind: 'tank', x: home.x + 5, y: home.y + inwards * 4 });
  addTwins(level, { kind: 'tank', x: home.x + 3, y: home.y + inwards * 5 });
  return { ...level, credits: [2500, 2500] };
}

/** Cuts passes through the cliffs, so that every field and the other house can be reached. */
function clearRoad(level: Level, noise: Noise, from: Point, to: Point): void {
  const steps = Math.ceil(distance(from, to));
  for (let step = 0; step <= steps; step++) {
    const at = { x: lerp(from.x, to.x, step / steps), y: lerp(from.y, to.y, step / steps) };
    visitBlob(level, noise, at, 2.4, (cell) => {
      if (level.ground[cell] === Ground.cliff) paint(level, cell, Ground.rock);
    });
  }
}
