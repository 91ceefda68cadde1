import { withRandom, type Point } from '../../../engine/core/index.ts';
import { entityById, remove } from './entities.ts';
import { alert, type Emitter } from './events.ts';
import { HZ } from './roster.ts';
import { distance, headingOf, least, towards } from './space.ts';
import { isVehicle, type Burrower, type State, type Vehicle } from './state.ts';
import { cellAt, Ground, isInside } from './terrain.ts';

export const FEEDING_TICKS = 2 * HZ;
const RESTING_TICKS = 75 * HZ;
const HUNTING_TICKS = 20 * HZ;
/** Slower than any vehicle on firm sand, so that a driver who is warned gets away. */
const HUNTING_SPEED = 1.5;
const ROAMING_SPEED = 0.8;
const HEARING = 10;
const ROAMING_RANGE = 14;
const BITE = 0.5;

export function createBurrower({ x, y }: Point): Burrower {
  return {
    x,
    y,
    previousX: x,
    previousY: y,
    heading: 0,
    phase: 'roaming',
    timer: 0,
    target: 0,
    goalX: x,
    goalY: y,
  };
}

export function runBurrower(state: State, burrower: Burrower, emit: Emitter): void {
  burrower.previousX = burrower.x;
  burrower.previousY = burrower.y;
  burrower.timer = Math.max(0, burrower.timer - 1);
  if (burrower.phase === 'roaming') roam(state, burrower, emit);
  else if (burrower.phase === 'hunting') hunt(state, burrower, emit);
  else if (burrower.timer > 0) return;
  else if (burrower.phase === 'feeding') begin(burrower, 'resting', RESTING_TICKS);
  else begin(burrower, 'roaming', 5 * HZ);
}

function begin(burrower: Burrower, phase: Burrower['phase'], ticks: number, target = 0): void {
  Object.assign(burrower, { phase, timer: ticks, target });
}

function roam(state: State, burrower: Burrower, emit: Emitter): void {
  const goal = { x: burrower.goalX, y: burrower.goalY };
  if (distance(burrower, goal) < BITE || !tunnel(state, burrower, goal, ROAMING_SPEED)) {
    withRandom(state, (random) => {
      burrower.goalX = Math.floor(burrower.x) + random.below(2 * ROAMING_RANGE + 1) - ROAMING_RANGE + 0.5;
      burrower.goalY = Math.floor(burrower.y) + random.below(2 * ROAMING_RANGE + 1) - ROAMING_RANGE + 0.5;
    });
  }
  if (burrower.timer > 0) return;
  burrower.timer = HZ;
  const prey = least(state.vehicles, (vehicle) =>
    canHear(state, burrower, vehicle) ? distance(burrower, vehicle) : Infinity,
  );
  if (!prey) return;
  begin(burrower, 'hunting', HUNTING_TICKS, prey.id);
  alert(state, state.houses[prey.house], 'burrower', burrower, emit);
}

function hunt(state: State, burrower: Burrower, emit: Emitter): void {
  const prey = entityById(state, burrower.target);
  if (!prey || !isVehicle(prey) || !isSand(state, prey) || burrower.timer === 0) {
    begin(burrower, 'roaming', 10 * HZ);
  } else if (distance(burrower, prey) < BITE) {
    const { id, house, kind, x, y } = prey;
    remove(state, prey);
    state.houses[house].ledger.lost++;
    begin(burrower, 'feeding', FEEDING_TICKS);
    emit({ type: 'swallowed', id, house, kind, x, y });
  } else if (!tunnel(state, burrower, prey, HUNTING_SPEED)) {
    begin(burrower, 'roaming', 10 * HZ);
  }
}

function isSand(state: State, { x, y }: Point): boolean {
  return isInside(state, x, y) && state.ground[cellAt(state, x, y)]! <= Ground.dunes;
}

function canHear(state: State, burrower: Burrower, vehicle: Vehicle): boolean {
  const gap = distance(burrower, vehicle);
  if (gap > HEARING) return false;
  for (let left = gap; left > 0; left -= 0.5) {
    if (!isSand(state, towards(burrower, vehicle, left))) return false;
  }
  return true;
}

/** Returns false where rock is in the way. */
function tunnel(state: State, burrower: Burrower, to: Point, speed: number): boolean {
  const next = towards(burrower, to, speed / HZ);
  if (!isSand(state, next)) return false;
  burrower.heading = headingOf(to.x - burrower.x, to.y - burrower.y);
  Object.assign(burrower, next);
  return true;
}
