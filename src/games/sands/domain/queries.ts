import type { Point } from '../../../engine/core/index.ts';
import type { Action } from './actions.ts';
import { crystalAsSeen } from './crystal.ts';
import { powerOf } from './economy.ts';
import { buildingsOf, entityById } from './entities.ts';
import { ownVehicles } from './orders.ts';
import { canBuild, lineOf, missingFor, progressOf } from './production.ts';
import { isFighter, KINDS, specs, type BuildingKind, type Kind } from './roster.ts';
import { seesPoint } from './sight.ts';
import { distance, distanceToBox, least } from './space.ts';
import {
  enemyOf,
  PLAYER,
  type Line,
  type Objective,
  type State,
  type Structure,
  type Vehicle,
} from './state.ts';
import { cellAt, cellNear, isInside } from './terrain.ts';

// What the player may know. None of these changes the state.

export const Fog = { unexplored: 0, remembered: 1, inSight: 2 } as const;

/** A `Fog` for a cell index. */
export function fogAt(state: State, cell: number): number {
  if (state.spectating || state.cache.watchers[PLAYER][cell]! > 0) return Fog.inSight;
  return state.houses[PLAYER].explored[cell]!;
}

/** Whether a vehicle, projectile, burrower or event at this point is to be shown. */
export function isInSight(state: State, point: Point): boolean {
  return state.spectating || (isInside(state, point.x, point.y) && seesPoint(state, PLAYER, point));
}

/** The player's own buildings, and the enemy's as last seen. */
export function shownBuildings(state: State): Structure[] {
  return state.spectating ? state.buildings : [...buildingsOf(state, PLAYER), ...state.houses[PLAYER].known];
}

/** The credits' worth in a cell, as last seen. */
export function shownCrystal(state: State, cell: number): number {
  return state.spectating ? state.crystal[cell]! : crystalAsSeen(state, PLAYER, cell);
}

/** What the player sees at a point: a building right there, or else the nearest vehicle within `reach`. */
export function thingAt(state: State, point: Point, reach = 0.6): Vehicle | Structure | undefined {
  return (
    shownBuildings(state).find((building) => distanceToBox(point, building) === 0) ??
    least(state.vehicles, (vehicle) => {
      const gap = distance(point, vehicle);
      return gap <= reach && isInSight(state, vehicle) ? gap : Infinity;
    })
  );
}

/** What pointing at a place means for these vehicles: attack, unload, harvest or move. */
export function orderAt(state: State, ids: number[], point: Point, reach?: number): Action | undefined {
  const house = state.houses[PLAYER];
  const vehicles = ownVehicles(state, house, ids);
  if (vehicles.length === 0 || state.spectating) return undefined;
  const thing = thingAt(state, point, reach);
  const { x, y } = cellNear(state, point);
  const cell = cellAt(state, x, y);
  if (vehicles.some(isFighter)) {
    if (thing && thing.house !== PLAYER) return { type: 'attack', ids, target: thing.id };
  } else if (thing?.kind === 'refinery' && entityById(state, thing.id)?.house === PLAYER) {
    return { type: 'unload', ids, target: thing.id };
  } else if (shownCrystal(state, cell) > 0 && house.explored[cell]) {
    return { type: 'harvest', ids, x, y };
  }
  return { type: 'move', ids, x, y };
}

export interface Offer {
  kind: Kind;
  line: Line;
  cost: number;
  /** Whether a `build` action would be accepted. */
  available: boolean;
  /** The buildings that must come first. */
  missing: BuildingKind[];
  /** How many are in the queue, the running one included. */
  queued: number;
  /** From 0 to 1 while one of them is first in its queue, otherwise 0. */
  progress: number;
  /** `waiting`: behind another kind. `stalled`: out of credits. `ready`: finished, and to be placed. */
  status: 'idle' | 'waiting' | 'running' | 'stalled' | 'ready';
}

/** The build lists: everything that this map allows, buildings first. */
export function offers(state: State): Offer[] {
  const house = state.houses[PLAYER];
  return KINDS.filter((kind) => state.allowed.includes(kind)).map((kind) => {
    const line = lineOf(kind);
    const queue = house.queues[line];
    const queued = queue.filter((job) => job.kind === kind).length;
    const job = queue[0]?.kind === kind ? queue[0] : undefined;
    const progress = job ? progressOf(job) : 0;
    const underWay = house.credits < STALLED_BELOW ? 'stalled' : 'running';
    const first = progress === 1 && line === 'buildings' ? 'ready' : underWay;
    return {
      kind,
      line,
      cost: specs[kind].cost,
      available: !state.spectating && canBuild(state, PLAYER, kind),
      missing: missingFor(state, PLAYER, kind),
      queued,
      progress,
      status: job ? first : queued > 0 ? 'waiting' : 'idle',
    };
  });
}

/** No job costs more than this in one tick. */
const STALLED_BELOW = 4;

/** Too little power darkens the minimap. */
export function isMinimapLit(state: State): boolean {
  return state.spectating || !powerOf(state, PLAYER).low;
}

/** The step that the player should take next. */
export function currentObjective(state: State): Objective | undefined {
  return state.objectives.find((objective) => !objective.done);
}

/** What is left to destroy of an enemy that can make nothing more. It is given away, to spare a search of the map. */
export function remnantsOf(state: State): Structure[] {
  const objective = currentObjective(state);
  if (state.spectating || objective?.code !== 'destroy' || objective.kind) return [];
  const left = buildingsOf(state, enemyOf(PLAYER));
  return left.some(({ kind }) => kind === 'yard' || kind === 'factory') ? [] : left;
}

/** The enemy buildings that the player knows of and that the current objective names, or else the remnants. */
export function targetsOf(state: State): Structure[] {
  const objective = currentObjective(state);
  const wanted = objective?.code === 'destroy' ? objective.kind : null;
  return wanted ? state.houses[PLAYER].known.filter(({ kind }) => kind === wanted) : remnantsOf(state);
}
