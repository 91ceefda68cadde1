import { lerp, middleOf, overlaps, type Box, type Point } from '../../../engine/index.ts';
import {
  distance,
  FEEDING_TICKS,
  FULL_TURN,
  HARVESTER_LOAD,
  isInSight,
  shownBuildings,
  specs,
  type BuildingKind,
  type Projectile,
  type State,
  type Structure,
  type Vehicle,
} from '../domain/index.ts';
import { contains } from '../presenter/camera.ts';
import { FRAMES, maw, shots } from './art/effects.ts';
import { cargo, figureOf, frameFor } from './art/figures.ts';
import { directionOf, type Effects } from './Effects.ts';
import type { Pen, Stamps } from './Stamps.ts';

/** Milliseconds to a full turn. */
const SPINS: Partial<Record<BuildingKind, number>> = { turbine: 1600, outpost: 4500 };
const SMOKING_BELOW = 0.45;
const MOST_TRACKED = 20;
const ROCKET_ARC = 0.16;

/** One frame of the world that is being drawn. */
export interface Scenery {
  pen: CanvasRenderingContext2D;
  stamps: Stamps;
  effects: Effects;
  state: State;
  view: Box;
  alpha: number;
  calm: boolean;
}

export function positionOf(mover: Point & { previousX: number; previousY: number }, alpha: number): Point {
  return { x: lerp(mover.previousX, mover.x, alpha), y: lerp(mover.previousY, mover.y, alpha) };
}

export function healthOf({ kind, health }: Vehicle | Structure): number {
  return health / specs[kind].health;
}

export function drawBuilding(
  pen: Pen,
  stamps: Stamps,
  building: Box & Pick<Structure, 'house' | 'kind' | 'turret'>,
): void {
  const { body, top } = figureOf(building.house, building.kind);
  const { x, y } = middleOf(building);
  stamps.put(pen, body, 0, x, y);
  if (top) stamps.put(pen, top, frameFor(building.turret), x, y);
}

/** Gives those that it has drawn. */
export function drawBuildings({ pen, stamps, effects, state, view, calm }: Scenery): Structure[] {
  const area = { x: view.x - 1, y: view.y - 1, width: view.width + 2, height: view.height + 2 };
  const shown = shownBuildings(state)
    .filter((building) => overlaps(area, building))
    .sort((a, b) => a.y + a.height - b.y - b.height);
  for (const building of shown) {
    const middle = middleOf(building);
    const isLive = isInSight(state, middle);
    const spin = isLive && !calm && SPINS[building.kind];
    drawBuilding(pen, stamps, spin ? { ...building, turret: (effects.now / spin) * FULL_TURN } : building);
    if (isLive && healthOf(building) < SMOKING_BELOW && effects.every(500 / building.width, building.id)) {
      effects.play(Math.random() < 0.25 ? 'burst' : 'smoke', middle, building.width / 3);
    }
  }
  return shown;
}

export function vehiclesInView({ state, view }: Scenery): Vehicle[] {
  return state.vehicles.filter((vehicle) => contains(view, vehicle, 1) && isInSight(state, vehicle));
}

export function drawVehicles(scenery: Scenery, shown: Vehicle[]): void {
  const { pen, stamps, alpha } = scenery;
  // In a crowd, a few long tracks look better than many that end under their hulls.
  const oneIn = Math.ceil(shown.length / MOST_TRACKED);
  for (const vehicle of shown) {
    const { body, top } = figureOf(vehicle.house, vehicle.kind);
    const at = positionOf(vehicle, alpha);
    stamps.put(pen, body, frameFor(vehicle.hull), at.x, at.y);
    if (top) stamps.put(pen, top, frameFor(vehicle.turret), at.x, at.y);
    if (vehicle.load > HARVESTER_LOAD / 4) stamps.put(pen, cargo, frameFor(vehicle.hull), at.x, at.y);
    if (vehicle.id % oneIn === 0) leaveTracks(scenery.effects, vehicle, at);
    emit(scenery.effects, vehicle, at);
  }
}

function leaveTracks(effects: Effects, vehicle: Vehicle, at: Point): void {
  const { id, hull, kind } = vehicle;
  const moves = Math.abs(vehicle.x - vehicle.previousX) + Math.abs(vehicle.y - vehicle.previousY) > 0.03;
  if (moves && effects.every(kind === 'scout' ? 60 : 95, id)) effects.addTrack(at, hull);
}

function emit(effects: Effects, vehicle: Vehicle, at: Point): void {
  const { id, hull } = vehicle;
  if (healthOf(vehicle) < SMOKING_BELOW && effects.every(450, id)) effects.play('smoke', at, 0.1);
  if (!vehicle.working || !effects.every(140, id)) return;
  const ahead = directionOf(hull);
  const scoop = { x: at.x + 0.5 * ahead.x, y: at.y + 0.5 * ahead.y };
  effects.play('glitter', vehicle.order === 'harvest' ? scoop : at, 0.3);
}

export function drawBurrowers({ pen, stamps, effects, state, alpha }: Scenery): void {
  state.burrowers.forEach((burrower, index) => {
    if (burrower.phase === 'resting' || !isInSight(state, burrower)) return;
    const at = positionOf(burrower, alpha);
    if (burrower.phase === 'feeding') {
      const frame = Math.min(FRAMES - 1, Math.floor((1 - burrower.timer / FEEDING_TICKS) * FRAMES));
      stamps.put(pen, maw, frame, at.x, at.y);
    } else if (effects.every(170, index)) {
      effects.play('ripple', at, 0.08);
      if (burrower.phase === 'hunting') effects.play('dust', at, 0.4);
    }
  });
}

export function drawShots({ pen, stamps, effects, state, view, alpha }: Scenery): void {
  for (const projectile of state.projectiles) {
    if (!contains(view, projectile, 1) || !isInSight(state, projectile)) continue;
    const { shot, fromX, fromY, toX, toY } = projectile;
    const at = positionOf(projectile, alpha);
    const turns = Math.atan2(toY - fromY, toX - fromX) / (2 * Math.PI) + 1;
    const y = shot === 'rocket' ? at.y - altitude(projectile, at) : at.y;
    stamps.put(pen, shots[shot], frameFor(turns * FULL_TURN), at.x, y);
    if (shot === 'rocket' && effects.every(45, fromX)) effects.play('exhaust', { x: at.x, y: y - 0.15 });
  }
}

function altitude({ fromX, fromY, toX, toY }: Projectile, at: Point): number {
  const [flown, left] = [distance(at, { x: fromX, y: fromY }), distance(at, { x: toX, y: toY })];
  return (4 * ROCKET_ARC * flown * left) / (flown + left || 1);
}
