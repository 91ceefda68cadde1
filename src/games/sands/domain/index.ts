// What the presenter and the view use.
export { MISSIONS, type Action, type Options } from './actions.ts';
export { FEEDING_TICKS } from './burrower.ts';
export { BUILD_GAP, cellFault, grown, isNearBase, placementFault } from './construction.ts';
export { powerOf, storageOf } from './economy.ts';
export { buildingsOf, countOf, entityById, footprint, vehiclesOf } from './entities.ts';
export type { Event } from './events.ts';
export { rules } from './game.ts';
export { HARVESTER_LOAD } from './harvest.ts';
export { parseLevel, type Level } from './level.ts';
export { readyBuilding } from './production.ts';
export {
  currentObjective,
  Fog,
  fogAt,
  isInSight,
  isMinimapLit,
  offers,
  orderAt,
  remnantsOf,
  shownBuildings,
  shownCrystal,
  targetsOf,
  thingAt,
  type Offer,
} from './queries.ts';
export {
  FIGHTER_KINDS,
  HZ,
  isBuildingKind,
  isFighter,
  roster,
  specs,
  type BuildingKind,
  type Kind,
  type VehicleKind,
} from './roster.ts';
export { centroid, distance, FULL_TURN } from './space.ts';
export {
  isVehicle,
  PLAYER,
  type AlertCode,
  type Building,
  type Entity,
  type HouseId,
  type Objective,
  type Projectile,
  type State,
  type Structure,
  type Vehicle,
} from './state.ts';
export { cellAt, cellNear, Ground, THIN_CRYSTAL } from './terrain.ts';
