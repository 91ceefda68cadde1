import { middleOf, type Point } from '../../../engine/core/index.ts';
import { entityById, remove } from './entities.ts';
import { alert, type Emitter } from './events.ts';
import { setGoal } from './movement.ts';
import { HZ, isFighter, specs, type Weapon } from './roster.ts';
import { sees } from './sight.ts';
import { headingOf, length, toGrain, turnTowards } from './space.ts';
import { enemyOf, isVehicle, type Building, type Entity, type Projectile, type State } from './state.ts';
import { chooseTarget, damageTo, gapTo, isTurnToScan } from './targeting.ts';

export const TURRET_TURN = 12;

/** Turns the turret one tick's worth towards a point, and returns the heading of that point. */
export function aim(shooter: Entity, to: Point): number {
  const { x, y } = middleOf(shooter);
  const heading = headingOf(to.x - x, to.y - y);
  shooter.turret = turnTowards(shooter.turret, heading, TURRET_TURN);
  return heading;
}

/** Turns the turret to a target and fires when it can. Returns whether the target is in range. */
export function engage(
  state: State,
  shooter: Entity,
  weapon: Weapon,
  target: Entity,
  emit: Emitter,
): boolean {
  const { x, y } = middleOf(shooter);
  const to = middleOf(target);
  const heading = aim(shooter, to);
  if (gapTo(middleOf(shooter), target) > weapon.range) return false;
  if (shooter.reload > 0 || shooter.turret !== heading) return true;

  const { id, house, kind } = shooter;
  const { shot } = weapon;
  shooter.reload = Math.round(weapon.reload * HZ);
  state.projectiles.push({
    house,
    source: kind,
    shot,
    x,
    y,
    previousX: x,
    previousY: y,
    fromX: x,
    fromY: y,
    toX: to.x,
    toY: to.y,
    target: target.id,
  });
  emit({ type: 'shot', id, house, kind, shot, x, y, heading });
  return true;
}

export function runTurret(state: State, turret: Building, weapon: Weapon, emit: Emitter): void {
  if (turret.reload > 0) turret.reload--;
  if (isTurnToScan(state, turret)) turret.target = chooseTarget(state, turret, weapon, weapon.range)?.id ?? 0;
  const target = entityById(state, turret.target);
  if (target && sees(state, turret.house, target)) engage(state, turret, weapon, target, emit);
}

export function flyProjectiles(state: State, emit: Emitter): void {
  state.projectiles = state.projectiles.filter((projectile) => fly(state, projectile, emit));
}

/** Returns whether the projectile is still in the air. */
function fly(state: State, projectile: Projectile, emit: Emitter): boolean {
  const weapon = specs[projectile.source].weapon!;
  const target = entityById(state, projectile.target);
  if (target && isVehicle(target)) {
    projectile.toX = target.x;
    projectile.toY = target.y;
  }
  const { x, y, toX, toY, shot } = projectile;
  const share = weapon.speed / HZ / length(toX - x, toY - y);
  if (share < 1) {
    projectile.previousX = x;
    projectile.previousY = y;
    projectile.x = toGrain(x + (toX - x) * share);
    projectile.y = toGrain(y + (toY - y) * share);
    return true;
  }
  emit({ type: 'hit', shot, x: toX, y: toY, target: target?.id ?? 0 });
  if (target) {
    target.health -= damageTo(weapon, target);
    raiseAlarm(state, target, projectile, emit);
    if (target.health <= 0) destroy(state, target, emit);
  }
  return false;
}

function raiseAlarm(state: State, victim: Entity, { fromX, fromY }: Projectile, emit: Emitter): void {
  const house = state.houses[victim.house];
  if (isVehicle(victim) && isFighter(victim)) {
    if (victim.order !== 'guard') return;
    alert(state, house, 'vehicles-attacked', victim, emit);
    if (victim.target !== 0) return;
    // A guard does not sit still under fire that it cannot return.
    victim.order = 'attack-move';
    setGoal(state, victim, { x: fromX, y: fromY });
  } else {
    house.alarm = { x: fromX, y: fromY, tick: state.tick };
    alert(state, house, isVehicle(victim) ? 'harvester-attacked' : 'base-attacked', middleOf(victim), emit);
  }
}

function destroy(state: State, victim: Entity, emit: Emitter): void {
  const { id, house, kind } = victim;
  const { x, y } = middleOf(victim);
  const victor = state.houses[enemyOf(house)];
  remove(state, victim);
  state.houses[house].ledger.lost++;
  victor.ledger.destroyedValue += specs[kind].cost;
  emit({ type: 'destroyed', id, house, kind, x, y, heading: isVehicle(victim) ? victim.hull : 0 });
}
