import { createRandom } from '../../../engine/core/index.ts';
import {
  addTwins,
  createNoise,
  emptyLevel,
  paintCrystal,
  paintDunes,
  paintGround,
  paintRidge,
} from './landscape.ts';
import type { Level } from './level.ts';
import type { FighterKind } from './roster.ts';
import { cellAt, Ground, MAX_SIDE } from './terrain.ts';

const SIZE = { width: MAX_SIDE, height: MAX_SIDE };
const MIDDLE = MAX_SIDE / 2;
/** The ranks of an army from the front: how far each stands from the middle, and what it is made of. */
const RANKS: [number, FighterKind][] = [0, 22, 46, 72].flatMap((echelon) =>
  (['scout', 'tank', 'tank', 'launcher', 'launcher'] as const).map((kind, rank): [number, FighterKind] => [
    6 + echelon + 2 * rank,
    kind,
  ]),
);

/** Two armies in four lines each. A larger army makes a longer front, not a deeper one. */
export function battleLevel(vehicles: number, seed: number): Level {
  const random = createRandom(seed);
  const level = emptyLevel(SIZE);
  const noise = createNoise(random, SIZE, 4);
  paintDunes(level, random);
  for (let count = 0; count < 75; count++) {
    const at = { x: random.between(0, MAX_SIDE), y: random.between(0, MAX_SIDE) };
    if (count % 3 === 0) paintGround(level, noise, at, random.between(3, 9), Ground.rock);
    else if (count % 3 === 1) paintCrystal(level, noise, at, random.between(2, 5));
    else paintRidge(level, random, noise, at, 4 + random.below(6));
  }
  for (let file = 0; level.pieces.length < 2 * vehicles; file++) {
    const y = MIDDLE + (file % 2 === 0 ? file : -file - 1);
    for (const [depth, kind] of RANKS) {
      const x = MIDDLE - depth;
      const isFree = level.ground[cellAt(level, x, y)] !== Ground.cliff;
      if (isFree && level.pieces.length < 2 * vehicles) addTwins(level, { kind, x, y });
    }
  }
  return { ...level, credits: [0, 0], allowed: [], computer: 'hard' };
}
