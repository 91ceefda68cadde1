import type { Box, Point } from '../../../engine/core/index.ts';
import { MAX_VEHICLES } from './actions.ts';
import { surveyPassages } from './passages.ts';
import { roster, type BuildingKind, type Kind, type VehicleKind } from './roster.ts';
import { watch } from './sight.ts';
import { headingOf } from './space.ts';
import { isVehicle, type Building, type Entity, type HouseId, type State, type Vehicle } from './state.ts';
import { cellAt, cellsOf } from './terrain.ts';

export function footprint(kind: BuildingKind, { x, y }: Point): Box {
  const { width, height } = roster.buildings[kind];
  return { x, y, width, height };
}

/** Every vehicle is made here, so that all have one shape and the loops over them stay fast. */
export function createVehicle(id: number, house: HouseId, kind: VehicleKind, { x, y }: Point): Vehicle {
  const { health, speed } = roster.vehicles[kind];
  return {
    id,
    house,
    kind,
    x,
    y,
    previousX: x,
    previousY: y,
    hull: 0,
    turret: 0,
    health,
    reload: 0,
    patch: -1,
    load: 0,
    working: false,
    order: kind === 'harvester' ? 'harvest' : 'guard',
    target: 0,
    goalX: x,
    goalY: y,
    route: 0,
    waypointX: x,
    waypointY: y,
    replan: 0,
    pace: speed,
  };
}

export function addVehicle(state: State, house: HouseId, kind: VehicleKind, at: Point): Vehicle {
  const vehicle = createVehicle(state.nextId++, house, kind, at);
  vehicle.hull = vehicle.turret = facingInwards(state, at);
  vehicle.route = cellAt(state, at.x, at.y);
  enter(state, vehicle);
  return vehicle;
}

export function addBuilding(state: State, house: HouseId, kind: BuildingKind, at: Point): Building {
  const building: Building = {
    id: state.nextId++,
    house,
    kind,
    ...footprint(kind, at),
    health: roster.buildings[kind].health,
    turret: facingInwards(state, at),
    reload: 0,
    target: 0,
    repairing: false,
  };
  enter(state, building);
  return building;
}

function facingInwards({ width, height }: State, { x, y }: Point): number {
  return headingOf(width / 2 - x, height / 2 - y);
}

/** Puts an entity into the world and into every cache. */
export function enter(state: State, entity: Entity): void {
  state.cache.entities.set(entity.id, entity);
  watch(state, entity, 1);
  if (isVehicle(entity)) {
    state.vehicles.push(entity);
  } else {
    state.buildings.push(entity);
    occupy(state, entity, entity.id);
  }
}

export function remove(state: State, entity: Entity): void {
  state.cache.entities.delete(entity.id);
  watch(state, entity, -1);
  if (isVehicle(entity)) {
    state.vehicles.splice(state.vehicles.indexOf(entity), 1);
    state.houses[entity.house].ledger.spilled += entity.load;
  } else {
    state.buildings.splice(state.buildings.indexOf(entity), 1);
    occupy(state, entity, 0);
  }
}

function occupy(state: State, area: Box, id: number): void {
  for (const cell of cellsOf(state, area)) state.cache.occupant[cell] = id;
  surveyPassages(state, area);
}

/** The vehicle or building with this id, if it still exists. */
export function entityById(state: State, id: number): Entity | undefined {
  return id === 0 ? undefined : state.cache.entities.get(id);
}

export function buildingsOf(state: State, house: HouseId, kind?: BuildingKind): Building[] {
  return state.buildings.filter((building) => building.house === house && (!kind || building.kind === kind));
}

export function vehiclesOf(state: State, house: HouseId): Vehicle[] {
  return state.vehicles.filter((vehicle) => vehicle.house === house);
}

export function countOf(state: State, house: HouseId, kind: Kind): number {
  const entities: Entity[] = kind in roster.buildings ? state.buildings : state.vehicles;
  let count = 0;
  for (const entity of entities) if (entity.house === house && entity.kind === kind) count++;
  return count;
}

export function hasRoomForVehicle(state: State, house: HouseId): boolean {
  return state.vehicles.length < MAX_VEHICLES || vehiclesOf(state, house).length < MAX_VEHICLES;
}
