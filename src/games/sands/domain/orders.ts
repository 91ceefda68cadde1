import { middleOf, type Point } from '../../../engine/core/index.ts';
import { entityById } from './entities.ts';
import { formUp } from './formation.ts';
import { driveToDock } from './harvest.ts';
import { halt, setGoal } from './movement.ts';
import { reachableNear, regionsOf } from './passages.ts';
import { isFighter, roster } from './roster.ts';
import { sees } from './sight.ts';
import { isVehicle, type House, type State, type Vehicle } from './state.ts';
import { cellAt, cellMiddle } from './terrain.ts';

// Each order returns whether anybody obeys it.

export function ownVehicles(state: State, house: House, ids: number[]): Vehicle[] {
  return [...new Set(ids)]
    .map((id) => entityById(state, id))
    .filter((entity): entity is Vehicle => entity?.house === house.id && isVehicle(entity));
}

export function orderMove(
  state: State,
  vehicles: Vehicle[],
  to: Point,
  order: 'move' | 'attack-move',
): boolean {
  for (const group of byRegion(state, vehicles)) {
    const goal = reachableNear(state, group[0]!, cellAt(state, to.x, to.y));
    const slowest = slowestOf(group);
    for (const [vehicle, place] of formUp(state, group, goal)) {
      setGoal(state, vehicle, place, goal);
      vehicle.order = order;
      vehicle.target = 0;
      if (order === 'attack-move') vehicle.pace = slowest;
    }
  }
  return vehicles.length > 0;
}

/** A group that looks for a fight stays together; one that only moves may be running from one. */
function slowestOf(group: Vehicle[]): number {
  return Math.min(...group.map(({ kind }) => roster.vehicles[kind].speed));
}

/** Vehicles that cannot reach each other have different nearest places to go to. */
function byRegion(state: State, vehicles: Vehicle[]): Iterable<Vehicle[]> {
  const regions = regionsOf(state);
  const groups = new Map<number, Vehicle[]>();
  for (const vehicle of vehicles) {
    const region = regions[cellAt(state, vehicle.x, vehicle.y)]!;
    if (!groups.get(region)?.push(vehicle)) groups.set(region, [vehicle]);
  }
  return groups.values();
}

export function orderAttack(state: State, house: House, vehicles: Vehicle[], id: number): boolean {
  const entity = entityById(state, id);
  const target =
    entity && sees(state, house.id, entity) ? entity : house.known.find((known) => known.id === id);
  if (!target || target.house === house.id) return false;
  const fighters = vehicles.filter(isFighter);
  const slowest = slowestOf(fighters);
  for (const fighter of fighters) {
    setGoal(state, fighter, middleOf(target));
    fighter.order = 'attack';
    fighter.target = id;
    fighter.pace = slowest;
  }
  return fighters.length > 0;
}

export function orderHarvest(state: State, vehicles: Vehicle[], at: Point): boolean {
  const harvesters = vehicles.filter(({ kind }) => kind === 'harvester');
  for (const harvester of harvesters) {
    harvester.patch = reachableNear(state, harvester, cellAt(state, at.x, at.y));
    setGoal(state, harvester, cellMiddle(state, harvester.patch));
    harvester.order = 'harvest';
    harvester.target = 0;
  }
  return harvesters.length > 0;
}

export function orderUnload(state: State, house: House, vehicles: Vehicle[], id: number): boolean {
  const refinery = entityById(state, id);
  if (refinery?.kind !== 'refinery' || refinery.house !== house.id) return false;
  const harvesters = vehicles.filter(({ kind }) => kind === 'harvester');
  for (const harvester of harvesters) driveToDock(state, harvester, refinery);
  return harvesters.length > 0;
}

export function orderStop(state: State, vehicles: Vehicle[]): boolean {
  for (const vehicle of vehicles) halt(state, vehicle);
  return vehicles.length > 0;
}
