import { middleOf, type Box, type Point } from '../../../engine/core/index.ts';
import { specs } from './roster.ts';
import {
  isVehicle,
  type Entity,
  type House,
  type HouseId,
  type State,
  type Structure,
  type Vehicle,
} from './state.ts';
import { cellAt } from './terrain.ts';

/** Adds an entity's circle of sight to its house's count, or takes it away. */
export function watch(state: State, entity: Entity, change: 1 | -1, from: Point = middleOf(entity)): void {
  const { width, height } = state;
  const watchers = state.cache.watchers[entity.house];
  const { explored } = state.houses[entity.house];
  const radius = specs[entity.kind].sight;
  const x = from.x | 0;
  const y = from.y | 0;
  for (let row = Math.max(0, y - radius); row <= Math.min(height - 1, y + radius); row++) {
    const half = Math.sqrt(radius * (radius + 1) - (row - y) * (row - y)) | 0;
    const last = row * width + Math.min(width - 1, x + half);
    for (let cell = row * width + Math.max(0, x - half); cell <= last; cell++) {
      watchers[cell]! += change;
      explored[cell] = 1;
    }
  }
}

/** Moves the circle of sight along when a vehicle has driven into another cell during this tick. */
export function carrySight(state: State, vehicle: Vehicle): void {
  const { x, y, previousX, previousY } = vehicle;
  if ((x | 0) === (previousX | 0) && (y | 0) === (previousY | 0)) return;
  watch(state, vehicle, -1, { x: previousX, y: previousY });
  watch(state, vehicle, 1, vehicle);
}

export function seesPoint(state: State, house: HouseId, { x, y }: Point): boolean {
  return state.cache.watchers[house][cellAt(state, x, y)]! > 0;
}

function seesBox(state: State, house: HouseId, box: Box): boolean {
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      if (state.cache.watchers[house][cellAt(state, x, y)]! > 0) return true;
    }
  }
  return false;
}

export function sees(state: State, house: HouseId, entity: Entity): boolean {
  return isVehicle(entity) ? seesPoint(state, house, entity) : seesBox(state, house, entity);
}

/** Brings a house's memory of enemy buildings up to date wherever it can see. */
export function rememberBuildings(state: State, house: House): void {
  house.known = house.known.filter((memory) => !seesBox(state, house.id, memory));
  for (const building of state.buildings) {
    if (building.house !== house.id && seesBox(state, house.id, building)) remember(house, building);
  }
}

export function remember(
  house: House,
  { id, house: owner, kind, x, y, width, height, health, turret }: Structure,
): void {
  house.known.push({ id, house: owner, kind, x, y, width, height, health, turret });
}
