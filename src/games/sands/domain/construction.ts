import { middleOf, overlaps, type Box, type Point } from '../../../engine/core/index.ts';
import { pay } from './economy.ts';
import { addBuilding, buildingsOf, entityById, footprint, remove } from './entities.ts';
import type { Emitter } from './events.ts';
import { readyBuilding, rollOut } from './production.ts';
import { roster, type BuildingKind } from './roster.ts';
import { isVehicle, type Building, type House, type HouseId, type State } from './state.ts';
import { cellAt, Ground, isInside, isOpen } from './terrain.ts';

/** At most this many free cells may lie between a new building and the base. */
export const BUILD_GAP = 3;
const REPAIR_TICKS = 10;
const REPAIR_HEALTH = 10;
/** Repairing a building from nothing, or selling a whole one, is worth this share of its cost. */
const REPAIR_SHARE = 0.4;
const SALE_SHARE = 0.5;

export type PlacementFault = 'unexplored' | 'not-rock' | 'occupied' | 'too-far';

/** Why nothing can be built on this one cell, if so. */
export function cellFault(state: State, house: HouseId, x: number, y: number): PlacementFault | undefined {
  if (!isInside(state, x, y)) return 'not-rock';
  const cell = cellAt(state, x, y);
  if (!state.houses[house].explored[cell]) return 'unexplored';
  if (state.ground[cell] !== Ground.rock) return 'not-rock';
  const isTaken =
    !isOpen(state, x, y) || state.vehicles.some((each) => cellAt(state, each.x, each.y) === cell);
  return isTaken ? 'occupied' : undefined;
}

/** Why a building cannot have its top left corner on this cell, or `undefined` if it can. */
export function placementFault(
  state: State,
  house: HouseId,
  kind: BuildingKind,
  at: Point,
): PlacementFault | undefined {
  const area = footprint(kind, at);
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const fault = cellFault(state, house, x, y);
      if (fault) return fault;
    }
  }
  return isNearBase(state, house, area) ? undefined : 'too-far';
}

export function isNearBase(state: State, house: HouseId, area: Box): boolean {
  const reach = grown(area, BUILD_GAP + 1);
  return state.buildings.some((building) => building.house === house && overlaps(reach, building));
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function place(state: State, house: House, at: Point, emit: Emitter): boolean {
  const kind = readyBuilding(state, house.id);
  if (!kind || placementFault(state, house.id, kind, at)) return false;
  house.queues.buildings.shift();
  house.ledger.built++;
  const building = addBuilding(state, house.id, kind, at);
  emit({ type: 'placed', id: building.id, house: house.id, kind, ...middleOf(building) });
  if (kind === 'refinery') rollOut(state, building, 'harvester', emit);
  return true;
}

function ownBuilding(state: State, house: House, id: number): Building | undefined {
  const entity = entityById(state, id);
  return entity?.house === house.id && !isVehicle(entity) ? entity : undefined;
}

function saleValue({ kind, health }: Pick<Building, 'kind' | 'health'>): number {
  const spec = roster.buildings[kind];
  // The harvester that came with a refinery stays, which lowers the price.
  const cost = kind === 'refinery' ? spec.cost - roster.vehicles.harvester.cost / 2 : spec.cost;
  return Math.floor((cost * SALE_SHARE * health) / spec.health);
}

export function sell(state: State, house: House, id: number, emit: Emitter): boolean {
  const building = ownBuilding(state, house, id);
  // Selling the last one would lose the game with one click.
  if (!building || buildingsOf(state, house.id).length === 1) return false;
  house.credits += saleValue(building);
  house.ledger.sales += saleValue(building);
  remove(state, building);
  emit({ type: 'sold', id, house: house.id, kind: building.kind, ...middleOf(building) });
  return true;
}

export function isDamaged({ kind, health }: Building): boolean {
  return health < roster.buildings[kind].health;
}

export function toggleRepair(state: State, house: House, id: number): boolean {
  const building = ownBuilding(state, house, id);
  if (!building || !isDamaged(building)) return false;
  building.repairing = !building.repairing;
  return true;
}

export function repair(state: State, building: Building): void {
  if (state.tick % REPAIR_TICKS !== 0) return;
  const { cost, health } = roster.buildings[building.kind];
  const mended = Math.min(REPAIR_HEALTH, health - building.health);
  if (pay(state.houses[building.house], Math.ceil((cost * REPAIR_SHARE * mended) / health)))
    building.health += mended;
  building.repairing = isDamaged(building);
}
