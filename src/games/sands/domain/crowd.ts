import { clamp } from '../../../engine/core/index.ts';
import { MAX_VEHICLES } from './actions.ts';
import { slide } from './movement.ts';
import { ALL_EXITS, CLEARANCE } from './passages.ts';
import { length } from './space.ts';
import type { State, Vehicle } from './state.ts';
import { cellAt, isOpen } from './terrain.ts';

// Nothing ever pushes a vehicle backwards except one that drives ahead of it the same way. So the head of
// every queue is free to go, and no pass can jam.

/** Vehicles whose middles are closer than this make room for each other. */
export const SPACING = 0.85;
const MAX_PUSH = 0.2;
const WALL_PUSH = 0.08;

// Scratch space: each call fills and empties it.
const pushX = new Float64Array(2 * MAX_VEHICLES);
const pushY = new Float64Array(2 * MAX_VEHICLES);

export function makeRoom(state: State): void {
  const { vehicles } = state;
  const { first, next } = state.cache.crowd;
  for (let index = 0; index < vehicles.length; index++) {
    // Each pair meets once: a vehicle looks at the rest of its own cell, the next cell, and the three below.
    const { previousX, previousY } = vehicles[index]!;
    const cell = cellAt(state, previousX, previousY);
    const below = cell + state.width;
    meetAll(vehicles, next, index, next[index]!);
    if (cell + 1 < first.length) meetAll(vehicles, next, index, first[cell + 1]!);
    for (let other = below - 1; other <= below + 1 && other < first.length; other++) {
      meetAll(vehicles, next, index, first[other]!);
    }
  }

  for (let index = 0; index < vehicles.length; index++) {
    const vehicle = vehicles[index]!;
    const push = length(pushX[index]!, pushY[index]!);
    if (push > 0) {
      const share = Math.min(1, MAX_PUSH / push);
      slide(state, vehicle, pushX[index]! * share, pushY[index]! * share);
      pushX[index] = pushY[index] = 0;
    }
    if (state.cache.exits[cellAt(state, vehicle.x, vehicle.y)] !== ALL_EXITS) keepOffWalls(state, vehicle);
  }
}

function meetAll(vehicles: Vehicle[], next: Int32Array, index: number, head: number): void {
  for (let other = head; other >= 0; other = next[other]!) part(vehicles, index, other);
}

function part(vehicles: Vehicle[], first: number, second: number): void {
  const a = vehicles[first]!;
  const b = vehicles[second]!;
  const dy = b.y - a.y;
  const dx = b.x === a.x && dy === 0 ? 0.01 : b.x - a.x;
  if (dx * dx + dy * dy >= SPACING * SPACING) return;
  const apart = length(dx, dy);
  const overlap = SPACING - apart;

  const aX = a.x - a.previousX;
  const aY = a.y - a.previousY;
  const bX = b.x - b.previousX;
  const bY = b.y - b.previousY;
  const aDrives = aX !== 0 || aY !== 0;
  const bDrives = bX !== 0 || bY !== 0;

  if (!aDrives && !bDrives) {
    shove(first, second, dx / apart, dy / apart, overlap * 0.6, 0.5);
  } else if (aX * bX + aY * bY > 0) {
    const aFollows = dx * (aX + bX) + dy * (aY + bY) > 0;
    shove(first, second, dx / apart, dy / apart, overlap * 0.8, aFollows ? 0.85 : 0.15);
  } else {
    // They step aside, across the line on which they pass. One that stands gives way most.
    const closing = length(aX - bX, aY - bY);
    const sideX = (bY - aY) / closing;
    const sideY = (aX - bX) / closing;
    const side = dx * sideX + dy * sideY > 0 ? 1 : -1;
    shove(
      first,
      second,
      sideX * side,
      sideY * side,
      overlap * 0.6,
      aDrives === bDrives ? 0.5 : aDrives ? 0.3 : 0.7,
    );
  }
}

function shove(
  first: number,
  second: number,
  x: number,
  y: number,
  amount: number,
  firstShare: number,
): void {
  pushX[first]! -= x * amount * firstShare;
  pushY[first]! -= y * amount * firstShare;
  pushX[second]! += x * amount * (1 - firstShare);
  pushY[second]! += y * amount * (1 - firstShare);
}

function keepOffWalls(state: State, vehicle: Vehicle): void {
  const { x, y } = vehicle;
  const dx = wallPush(x, isOpen(state, x - 1, y), isOpen(state, x + 1, y));
  const dy = wallPush(y, isOpen(state, x, y - 1), isOpen(state, x, y + 1));
  slide(state, vehicle, dx, dy);
}

function wallPush(position: number, openBefore: boolean, openAfter: boolean): number {
  const within = position - Math.floor(position);
  const wanted = clamp(within, openBefore ? 0 : CLEARANCE, openAfter ? 1 : 1 - CLEARANCE);
  return clamp(wanted - within, -WALL_PUSH, WALL_PUSH);
}
