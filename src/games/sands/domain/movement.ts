import type { Point } from '../../../engine/core/index.ts';
import { costFrom, fieldTo, STEP, wayFrom } from './flow.ts';
import { isClear, reachableNear } from './passages.ts';
import { HZ, roster } from './roster.ts';
import { FULL_TURN, headingOf, length, toGrain, towards, turnBetween, turnTowards } from './space.ts';
import type { State, Vehicle } from './state.ts';
import { cellAt, cellMiddle, Ground, isOpen } from './terrain.ts';

const DUNE_SPEED = 0.6;
const REPLAN_TICKS = 12;
/** A goal in plain view within this many cells needs no field. */
const DIRECT_RANGE = 16;
const LOOK_AHEAD = 6;
const ARRIVED = 0.1;

export function setGoal(state: State, vehicle: Vehicle, { x, y }: Point, route = cellAt(state, x, y)): void {
  vehicle.goalX = x;
  vehicle.goalY = y;
  vehicle.route = route;
  vehicle.replan = 0;
  vehicle.pace = roster.vehicles[vehicle.kind].speed;
}

/** Makes the vehicle guard the spot where it is. */
export function halt(state: State, vehicle: Vehicle): void {
  setGoal(state, vehicle, vehicle);
  vehicle.order = 'guard';
  vehicle.target = 0;
}

export function distanceToGoal(vehicle: Vehicle): number {
  return length(vehicle.goalX - vehicle.x, vehicle.goalY - vehicle.y);
}

/** One tick's drive towards the goal. Returns whether the vehicle is there. */
export function driveToGoal(state: State, vehicle: Vehicle): boolean {
  if (distanceToGoal(vehicle) < ARRIVED) return true;
  if (
    --vehicle.replan < 0 ||
    length(vehicle.waypointX - vehicle.x, vehicle.waypointY - vehicle.y) < ARRIVED
  ) {
    const { x, y } = nextWaypoint(state, vehicle);
    vehicle.waypointX = x;
    vehicle.waypointY = y;
    // Uneven gaps spread a large group's planning over the ticks.
    vehicle.replan = REPLAN_TICKS + (vehicle.id % 8);
  }
  steer(state, vehicle, vehicle.waypointX, vehicle.waypointY, vehicle.pace);
  return false;
}

function nextWaypoint(state: State, vehicle: Vehicle): Point {
  const remaining = distanceToGoal(vehicle);
  if (remaining <= DIRECT_RANGE && isClear(state, vehicle, vehicle.goalX, vehicle.goalY)) {
    return { x: vehicle.goalX, y: vehicle.goalY };
  }
  reviseRoute(state, vehicle);
  const here = cellAt(state, vehicle.x, vehicle.y);
  const field = fieldTo(state, vehicle.route, vehicle);

  // Heading straight for its own place, where that costs next to nothing, keeps the group spread out.
  if (remaining > LOOK_AHEAD) {
    const { x, y } = towards(vehicle, { x: vehicle.goalX, y: vehicle.goalY }, LOOK_AHEAD);
    if (isClear(state, vehicle, x, y)) {
      const gain = costFrom(state, field, here) - costFrom(state, field, cellAt(state, x, y));
      if (gain >= LOOK_AHEAD * STEP * 0.8) return { x, y };
    }
  }
  const way = wayFrom(state, field, here, LOOK_AHEAD).map((cell) => cellMiddle(state, cell));
  return (
    way.findLast(({ x, y }) => isClear(state, vehicle, x, y)) ??
    way[0] ?? { x: vehicle.goalX, y: vehicle.goalY }
  );
}

/** Leaves the group's field for the last stretch, and gives up a goal that has been built on or shut off. */
function reviseRoute(state: State, vehicle: Vehicle): void {
  const wanted = cellAt(state, vehicle.goalX, vehicle.goalY);
  const goal = reachableNear(state, vehicle, wanted);
  if (goal !== wanted) setGoal(state, vehicle, cellMiddle(state, goal));
  if (vehicle.route === goal) return;
  const field = fieldTo(state, vehicle.route, vehicle);
  const fromGoal = costFrom(state, field, goal);
  if (costFrom(state, field, cellAt(state, vehicle.x, vehicle.y)) <= fromGoal + 2 * STEP)
    vehicle.route = goal;
}

/** One tick's drive straight at a point. A vehicle that faces away turns first. */
export function steer(state: State, vehicle: Vehicle, x: number, y: number, speed: number): void {
  const dx = x - vehicle.x;
  const dy = y - vehicle.y;
  const remaining = length(dx, dy);
  if (remaining === 0) return;
  const heading = headingOf(dx, dy);
  const turn = Math.ceil((roster.vehicles[vehicle.kind].turn * FULL_TURN) / HZ);
  vehicle.hull = turnTowards(vehicle.hull, heading, turn);
  const askew = Math.abs(turnBetween(vehicle.hull, heading));
  if (askew > FULL_TURN / 6) return;

  const grip = state.ground[cellAt(state, vehicle.x, vehicle.y)] === Ground.dunes ? DUNE_SPEED : 1;
  const share = Math.min(1, (speed * grip) / HZ / remaining);
  slide(state, vehicle, dx * share, dy * share);
}

/** Moves by less than a cell, along a wall if there is one in the way. */
export function slide(state: State, vehicle: Vehicle, dx: number, dy: number): void {
  const x = toGrain(vehicle.x + dx);
  const y = toGrain(vehicle.y + dy);
  if (isOpen(state, x, vehicle.y)) vehicle.x = x;
  if (isOpen(state, vehicle.x, y)) vehicle.y = y;
}
