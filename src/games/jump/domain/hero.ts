import { clamp, overlaps, type Box, type Point } from '../../../engine/core/index.ts';
import type { Level } from './level.ts';
import { boxAt } from './movers.ts';
import { cellsUnder, isFloor, symbolAt, SYMBOLS, TILE, tileOf } from './tiles.ts';

// All of these are multiples of 1/16, so sums are exact and a hero who stands on a tile is never a hair
// inside it. No speed reaches a tile a tick, so nothing is ever skipped.
const WIDTH = 10;
const HEIGHT = 14;
const RUN_SPEED = 2.25;
const ACCELERATION = 0.125;
const BRAKING = 0.25;
const AIR_DRAG = 0.125;
const JUMP_SPEED = 5.375;
const RISING_GRAVITY = 0.25;
const RELEASED_GRAVITY = 0.75;
const FALLING_GRAVITY = 0.3125;
export const MAX_FALL_SPEED = 6;
/** A jump still counts this many ticks after leaving a ledge, or before landing. */
const GRACE_TICKS = 6;
/** A head that clips a corner by no more than this slides past it. */
const CORNER_SLIP = 4;

export interface Controls {
  run: -1 | 0 | 1;
  jump: boolean;
  drop: boolean;
}

export interface Hero extends Box {
  previous: Point;
  speedX: number;
  speedY: number;
  facing: -1 | 1;
  /** What the hero stands on: nothing, tiles, or the moving platform with this index. */
  support: 'none' | 'tiles' | number;
  /** Ticks left in which a jump can still take off. */
  footing: number;
  /** Ticks left in which a press of the jump key still waits for footing. */
  jumpWish: number;
  /** The drop key was pressed since the last tick, however briefly. */
  dropWish: boolean;
  /** A spring throws to its full height, whether or not the jump key is held. */
  sprung: boolean;
}

export function heroAt(cell: Point): Hero {
  const place = { x: cell.x * TILE + (TILE - WIDTH) / 2, y: (cell.y + 1) * TILE - HEIGHT };
  return {
    ...place,
    previous: place,
    width: WIDTH,
    height: HEIGHT,
    speedX: 0,
    speedY: 0,
    facing: 1,
    support: 'none',
    footing: 0,
    jumpWish: 0,
    dropWish: false,
    sprung: false,
  };
}

/** Remembers the keys that have just gone down, since they may be up again by the next tick. */
export function notePresses(hero: Hero, before: Controls, now: Controls): void {
  if (now.jump && !before.jump) hero.jumpWish = GRACE_TICKS;
  hero.dropWish ||= now.drop;
}

export function launch(hero: Hero, speed: number, sprung: boolean): void {
  Object.assign(hero, { speedY: -speed, support: 'none', footing: 0, jumpWish: 0, sprung });
}

/** Moves the hero through the tick that ends at `ticks`, and tells of a take-off or a landing. */
export function moveHero(
  hero: Hero,
  controls: Controls,
  level: Level,
  ticks: number,
): 'jumped' | 'landed' | undefined {
  const wasStanding = hero.support !== 'none';
  const carried = carriedBy(hero, level, ticks);
  hero.previous = { x: hero.x, y: hero.y };
  steer(hero, controls);

  const jumps = hero.jumpWish > 0 && hero.footing > 0;
  if (jumps) launch(hero, JUMP_SPEED, false);
  hero.speedY = Math.min(MAX_FALL_SPEED, hero.speedY + gravity(hero, controls));

  const drops = wasStanding && (controls.drop || hero.dropWish);
  moveAcross(hero, level, hero.speedX + carried.x);
  if (hero.speedY < 0) rise(hero, level);
  else fall(hero, level, ticks, hero.speedY + Math.max(0, carried.y), drops);

  const standing = hero.support !== 'none';
  hero.footing = standing ? GRACE_TICKS : Math.max(0, hero.footing - 1);
  hero.jumpWish = Math.max(0, hero.jumpWish - 1);
  hero.dropWish = false;
  if (jumps) return 'jumped';
  return standing && !wasStanding && hero.y > hero.previous.y ? 'landed' : undefined;
}

function carriedBy({ support }: Hero, level: Level, ticks: number): Point {
  if (typeof support !== 'number') return { x: 0, y: 0 };
  const before = boxAt(level.platforms[support]!, ticks - 1);
  const after = boxAt(level.platforms[support]!, ticks);
  return { x: after.x - before.x, y: after.y - before.y };
}

function steer(hero: Hero, { run }: Controls): void {
  const slowing = hero.support === 'none' ? AIR_DRAG : BRAKING;
  const rate = run === 0 ? slowing : run * hero.speedX < 0 ? BRAKING : ACCELERATION;
  hero.speedX += clamp(run * RUN_SPEED - hero.speedX, -rate, rate);
  if (run !== 0) hero.facing = run;
}

function gravity({ speedY, sprung }: Hero, { jump }: Controls): number {
  if (speedY >= 0) return FALLING_GRAVITY;
  return jump || sprung ? RISING_GRAVITY : RELEASED_GRAVITY;
}

function isInGround(box: Box, level: Level): boolean {
  return cellsUnder(box).some(({ x, y }) => symbolAt(level.rows, x, y) === SYMBOLS.ground);
}

/** One axis at a time: the floor is never in the way of a run, so there are no seams to snag on. */
function moveAcross(hero: Hero, level: Level, distance: number): void {
  hero.x += distance;
  if (!isInGround(hero, level)) return;
  hero.x = distance > 0 ? tileOf(hero.x + WIDTH) * TILE - WIDTH : (tileOf(hero.x) + 1) * TILE;
  hero.speedX = 0;
}

function rise(hero: Hero, level: Level): void {
  hero.y += hero.speedY;
  if (!isInGround(hero, level)) return;
  const seam = (tileOf(hero.x) + 1) * TILE;
  const past = [seam, seam - WIDTH].find(
    (x) => Math.abs(x - hero.x) <= CORNER_SLIP && !isInGround({ ...hero, x }, level),
  );
  if (past === undefined) {
    hero.y = (tileOf(hero.y) + 1) * TILE;
    hero.speedY = 0;
  } else {
    hero.x = past;
  }
}

function fall(hero: Hero, level: Level, ticks: number, distance: number, drops: boolean): void {
  const feet = hero.y + HEIGHT;
  let lowest = feet + distance;
  hero.support = 'none';

  const floor = Math.ceil(feet / TILE) * TILE;
  const holds = ({ x, y }: Point): boolean => {
    const symbol = symbolAt(level.rows, x, y);
    return drops ? symbol === SYMBOLS.ground : isFloor(symbol);
  };
  if (floor <= lowest && cellsUnder({ x: hero.x, y: floor, width: WIDTH, height: 1 }).some(holds)) {
    lowest = floor;
    hero.support = 'tiles';
  }

  for (const [index, platform] of level.platforms.entries()) {
    if (hero.x + WIDTH <= platform.range.x || hero.x >= platform.range.x + platform.range.width) continue;
    const deck = boxAt(platform, ticks);
    const standing = { x: hero.x, y: deck.y - HEIGHT, width: WIDTH, height: HEIGHT };
    const meets = feet <= boxAt(platform, ticks - 1).y && deck.y <= lowest;
    // A lift that would press the hero into a ceiling passes through the hero instead.
    if (meets && overlaps({ ...standing, y: deck.y }, deck) && !isInGround(standing, level)) {
      lowest = deck.y;
      hero.support = index;
    }
  }

  hero.y = lowest - HEIGHT;
  if (hero.support !== 'none') hero.speedY = 0;
}
