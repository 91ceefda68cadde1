import type { Box, Point, Size } from '../../../engine/core/index.ts';
import { length } from './space.ts';
import type { State } from './state.ts';
import { cellAt, isInside, isOpen, nearestCell } from './terrain.ts';

/** The eight neighbours in the order of their bits in `Cache.exits`: the straight ones first. */
const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];
/** The exits that must be open for each, so that no corner is cut. */
const FLANKS = [0, 0, 0, 0, 0b0011, 0b0110, 0b1100, 0b1001];
export const ALL_EXITS = 0xff;

/** How far the middle of a vehicle keeps from walls. */
export const CLEARANCE = 0.3;

/** What to add to a cell to get each of its neighbours. */
export function neighbourOffsets({ width }: Size): number[] {
  return STEP_X.map((dx, direction) => STEP_Y[direction]! * width + dx);
}

/** To be called when an area has been built on or cleared. */
export function surveyPassages(state: State, area: Box): void {
  const { cache } = state;
  for (let y = area.y - 1; y <= area.y + area.height; y++) {
    for (let x = area.x - 1; x <= area.x + area.width; x++) {
      if (isInside(state, x, y)) cache.exits[cellAt(state, x, y)] = exitsOf(state, x, y);
    }
  }
  cache.regions = undefined;
  cache.fields.clear();
}

function exitsOf(state: State, x: number, y: number): number {
  if (!isOpen(state, x, y)) return 0;
  let exits = 0;
  for (let direction = 0; direction < 8; direction++) {
    const flanks = FLANKS[direction]!;
    const isFree =
      (exits & flanks) === flanks && isOpen(state, x + STEP_X[direction]!, y + STEP_Y[direction]!);
    if (isFree) exits |= 1 << direction;
  }
  return exits;
}

export function regionsOf(state: State): Int32Array {
  return (state.cache.regions ??= findRegions(state));
}

function findRegions(state: State): Int32Array {
  const { exits } = state.cache;
  const offsets = neighbourOffsets(state);
  const regions = new Int32Array(exits.length);
  for (let seed = 0; seed < exits.length; seed++) {
    if (regions[seed] !== 0 || !isOpen(state, seed % state.width, Math.floor(seed / state.width))) continue;
    regions[seed] = seed + 1;
    const pending = [seed];
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + offsets[direction]!;
        if (!(exits[cell]! & (1 << direction)) || regions[next] !== 0) continue;
        regions[next] = seed + 1;
        pending.push(next);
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
