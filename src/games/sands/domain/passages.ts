import type { Box, Point, Size } from '../../../engine/core/index.ts';
import { length } from './space.ts';
import type { State } from './state.ts';
import { cellAt, cellsOf, Ground, isInside, isOpen, nearestCell } from './terrain.ts';

/** The eight neighbours in the order of their bits in `Cache.exits`: the straight ones first. */
export const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];
const [EAST, SOUTH, WEST, NORTH] = [1, 2, 4, 8];
/** The exits that each bars when it is blocked. A straight one also bars the diagonals beside it. */
const BARRED = [0b1001_0001, 0b0011_0010, 0b0110_0100, 0b1100_1000, 1 << 4, 1 << 5, 1 << 6, 1 << 7];
export const ALL_EXITS = 0xff;

/** How far the middle of a vehicle keeps from walls. */
export const CLEARANCE = 0.3;

/** What to add to a cell to get each of its neighbours. */
export function neighbourOffsets({ width }: Size): number[] {
  return STEP_X.map((dx, direction) => STEP_Y[direction]! * width + dx);
}

/** For a map without buildings. Most of it is open, so only its edge and its cliffs are looked at. */
export function surveyMap(state: State): void {
  const { width, height, ground } = state;
  state.cache.exits.fill(ALL_EXITS);
  for (let x = 0; x < width; x++) for (const y of [-1, height]) close(state, x, y);
  for (let y = 0; y < height; y++) for (const x of [-1, width]) close(state, x, y);
  for (let cell = ground.indexOf(Ground.cliff); cell >= 0; cell = ground.indexOf(Ground.cliff, cell + 1)) {
    close(state, cell % width, Math.floor(cell / width));
  }
}

/** To be called when an area has been built on or cleared. */
export function surveyPassages(state: State, area: Box): void {
  const { cache } = state;
  for (const cell of cellsOf(state, area, 1)) cache.exits[cell] = ALL_EXITS;
  for (let y = area.y - 2; y < area.y + area.height + 2; y++) {
    for (let x = area.x - 2; x < area.x + area.width + 2; x++) {
      if (!isOpen(state, x, y)) close(state, x, y);
    }
  }
  cache.regions = undefined;
  cache.fields.clear();
}

/** Bars every way from, to and round the corner of a cell, which may lie outside the map. */
function close(state: State, x: number, y: number): void {
  const { exits } = state.cache;
  if (isInside(state, x, y)) exits[cellAt(state, x, y)] = 0;
  for (let direction = 0; direction < 8; direction++) {
    const fromX = x - STEP_X[direction]!;
    const fromY = y - STEP_Y[direction]!;
    if (isInside(state, fromX, fromY)) exits[cellAt(state, fromX, fromY)]! &= ~BARRED[direction]!;
  }
}

export function regionsOf(state: State): Int32Array {
  return (state.cache.regions ??= findRegions(state));
}

/** Floods whole stretches of a row at a time. */
function findRegions(state: State): Int32Array {
  const { width } = state;
  const { exits } = state.cache;
  const regions = new Int32Array(exits.length);
  for (let seed = regions.indexOf(0); seed >= 0; seed = regions.indexOf(0, seed + 1)) {
    if (!isOpen(state, seed % width, Math.floor(seed / width))) continue;
    const pending = [seed];
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (regions[cell] !== 0) continue;
      while (exits[cell]! & WEST) cell--;
      for (let before = 0; ; cell++) {
        const open = exits[cell]!;
        regions[cell] = seed + 1;
        if (open & ~before & SOUTH) pending.push(cell + width);
        if (open & ~before & NORTH) pending.push(cell - width);
        if (!(open & EAST)) break;
        before = open;
      }
    }
  }
  return regions;
}

/** The cell nearest to `wanted` that a vehicle at `from` can drive to. No path is searched for it. */
export function reachableNear(state: State, from: Point, wanted: number): number {
  const regions = regionsOf(state);
  const region = regions[cellAt(state, from.x, from.y)];
  if (regions[wanted] === region) return wanted;
  return nearestCell(state, wanted, (cell) => regions[cell] === region);
}

/** Whether a vehicle can drive straight to a point, or to within `shortOf` of it. */
export function isClear(state: State, from: Point, x: number, y: number, shortOf = 0): boolean {
  const whole = length(x - from.x, y - from.y);
  const way = whole - shortOf;
  const steps = Math.ceil(way * 2);
  for (let step = 1; step <= steps; step++) {
    const share = (way * step) / steps / whole;
    if (!hasRoom(state, from.x + (x - from.x) * share, from.y + (y - from.y) * share)) return false;
  }
  return true;
}

function hasRoom(state: State, x: number, y: number): boolean {
  if (state.cache.exits[cellAt(state, x, y)] === ALL_EXITS) return true;
  const half = CLEARANCE - 0.04;
  return (
    isOpen(state, x - half, y - half) &&
    isOpen(state, x + half, y - half) &&
    isOpen(state, x - half, y + half) &&
    isOpen(state, x + half, y + half)
  );
}
