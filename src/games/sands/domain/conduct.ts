import { middleOf } from '../../../engine/core/index.ts';
import { visitNear } from './buckets.ts';
import { aim, engage, TURRET_TURN } from './combat.ts';
import { SPACING } from './crowd.ts';
import { entityById } from './entities.ts';
import type { Emitter } from './events.ts';
import { harvest, unload } from './harvest.ts';
import { distanceToGoal, driveToGoal, halt, setGoal, steer } from './movement.ts';
import { isClear } from './passages.ts';
import { roster, specs, type Weapon } from './roster.ts';
import { sees } from './sight.ts';
import { length, turnTowards } from './space.ts';
import type { Entity, State, Vehicle } from './state.ts';
import { chooseTarget, gapTo, isTurnToScan } from './targeting.ts';

/** A fighter goes for enemies this near, */
const NOTICE = 8.5;
/** but a guard follows them no further than this from its post. */
const LEASH = 6;
const OFF_POST = 0.25;

/** Lets a vehicle follow its order for one tick. */
export function conduct(state: State, vehicle: Vehicle, emit: Emitter): void {
  const { weapon } = roster.vehicles[vehicle.kind];
  vehicle.working = false;
  if (vehicle.reload > 0) vehicle.reload--;

  if (vehicle.order === 'harvest') harvest(state, vehicle, emit);
  else if (vehicle.order === 'unload') unload(state, vehicle, emit);
  else if (weapon && vehicle.order === 'attack') hunt(state, vehicle, weapon, emit);
  else if (!weapon || !fight(state, vehicle, weapon, emit)) travel(state, vehicle);

  if (!weapon) vehicle.turret = vehicle.hull;
  else if (vehicle.target === 0) vehicle.turret = turnTowards(vehicle.turret, vehicle.hull, TURRET_TURN);
}

function travel(state: State, vehicle: Vehicle): void {
  if (vehicle.order === 'guard') {
    if (distanceToGoal(vehicle) < OFF_POST) return;
    if (isTurnToScan(state, vehicle) && isPostContested(state, vehicle)) halt(state, vehicle);
    else driveToGoal(state, vehicle);
  } else if (driveToGoal(state, vehicle)) {
    const isOnCrystal = vehicle.kind === 'harvester' && state.crystal[vehicle.route]! > 0;
    vehicle.order = isOnCrystal ? 'harvest' : 'guard';
    vehicle.pace = roster.vehicles[vehicle.kind].speed;
  }
}

/** Two guards with one post would push each other off it for ever. */
function isPostContested(state: State, vehicle: Vehicle): boolean {
  if (distanceToGoal(vehicle) > 2 * SPACING) return false;
  let contested = false;
  visitNear(state.cache.crowd, vehicle, 2 * SPACING, (index) => {
    const other = state.vehicles[index]!;
    const gap = length(other.goalX - vehicle.goalX, other.goalY - vehicle.goalY);
    if (other !== vehicle && other.order === 'guard' && gap < SPACING) contested = true;
  });
  return contested;
}

/** Fights enemies that the vehicle picks for itself. Returns whether that keeps it from its way. */
function fight(state: State, vehicle: Vehicle, weapon: Weapon, emit: Emitter): boolean {
  if (isTurnToScan(state, vehicle)) vehicle.target = pickFight(state, vehicle, weapon)?.id ?? 0;
  if (vehicle.target === 0) return false;
  let target = entityById(state, vehicle.target);
  if (!target || !sees(state, vehicle.house, target)) target = pickFight(state, vehicle, weapon);
  vehicle.target = target?.id ?? 0;
  if (!target) return false;

  const isInRange = engage(state, vehicle, weapon, target, emit);
  if (vehicle.order === 'move') return false;
  if (!isInRange) closeIn(state, vehicle, target);
  return true;
}

function closeIn(state: State, vehicle: Vehicle, target: Entity): void {
  const { x, y } = middleOf(target);
  steer(state, vehicle, x, y, roster.vehicles[vehicle.kind].speed);
  vehicle.replan = 0;
}

function pickFight(state: State, vehicle: Vehicle, weapon: Weapon): Entity | undefined {
  const target = chooseTarget(state, vehicle, weapon, vehicle.order === 'move' ? weapon.range : NOTICE);
  if (!target || gapTo(vehicle, target) <= weapon.range) return target;
  const post = { x: vehicle.goalX, y: vehicle.goalY };
  const { x, y } = middleOf(target);
  // Nobody drives into a turret's range without an order.
  const isSafe = target.kind !== 'turret' || weapon.range > specs.turret.weapon!.range;
  const isFairGame = isSafe && gapTo(post, target) <= LEASH + weapon.range;
  const mayFollow = vehicle.order !== 'guard' || isFairGame;
  if (mayFollow && isClear(state, vehicle, x, y, weapon.range - 0.5)) return target;
  return chooseTarget(state, vehicle, weapon, weapon.range);
}

/** Follows the enemy that it was told to attack, to where that was last seen. */
function hunt(state: State, vehicle: Vehicle, weapon: Weapon, emit: Emitter): void {
  const target = entityById(state, vehicle.target);
  if (target && sees(state, vehicle.house, target)) {
    if (gapTo(vehicle, target) <= weapon.range) return void engage(state, vehicle, weapon, target, emit);
    const { x, y } = middleOf(target);
    const hasStrayed = length(x - vehicle.goalX, y - vehicle.goalY) > weapon.range / 2;
    if (hasStrayed && isTurnToScan(state, vehicle)) setGoal(state, vehicle, { x, y });
    advance(state, vehicle, weapon, emit);
  } else if (state.houses[vehicle.house].known.some(({ id }) => id === vehicle.target)) {
    if (advance(state, vehicle, weapon, emit)) halt(state, vehicle);
  } else if (target) {
    vehicle.order = 'attack-move';
    vehicle.target = 0;
  } else {
    halt(state, vehicle);
  }
}

/**
 * Far from its target a hunter stops for every armed enemy. On the last stretch it only fires in passing, so
 * that one enemy can be picked out of a battle. Returns whether it has arrived.
 */
function advance(state: State, vehicle: Vehicle, weapon: Weapon, emit: Emitter): boolean {
  const isFar = distanceToGoal(vehicle) > NOTICE;
  if (!isFar) vehicle.pace = roster.vehicles[vehicle.kind].speed;
  const enemy = isFar
    ? pickFight(state, vehicle, weapon)
    : chooseTarget(state, vehicle, weapon, weapon.range);
  if (enemy) {
    const isInRange = engage(state, vehicle, weapon, enemy, emit);
    if (isFar && specs[enemy.kind].weapon) {
      if (!isInRange) closeIn(state, vehicle, enemy);
      return false;
    }
  } else {
    aim(vehicle, { x: vehicle.goalX, y: vehicle.goalY });
  }
  return driveToGoal(state, vehicle);
}
