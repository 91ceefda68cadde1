import { middleOf, type Point } from '../../../engine/core/index.ts';
import { visitNear } from './buckets.ts';
import { specs, type Weapon } from './roster.ts';
import { sees } from './sight.ts';
import { distance, distanceToBox } from './space.ts';
import { enemyOf, isVehicle, type Entity, type State } from './state.ts';

/** What a target's appeal is worth, in cells of distance. */
const UNARMED_PENALTY = 12;
const OUT_OF_RANGE_PENALTY = 4;
const DAMAGE_BONUS = 6;

const SCAN_TICKS = 10;

/** Looking around is the dearest thing an entity does, so they take turns. */
export function isTurnToScan(state: State, entity: Entity): boolean {
  return (state.tick + entity.id) % SCAN_TICKS === 0;
}

export function gapTo(from: Point, target: Entity): number {
  return isVehicle(target) ? distance(from, target) : distanceToBox(from, target);
}

export function damageTo(weapon: Weapon, target: Entity): number {
  return weapon.damage[isVehicle(target) ? target.kind : 'building'];
}

/** The best enemy in sight and within reach: armed before unarmed, then near and easy to finish. */
export function chooseTarget(
  state: State,
  shooter: Entity,
  weapon: Weapon,
  reach: number,
): Entity | undefined {
  const from = middleOf(shooter);
  const enemy = enemyOf(shooter.house);
  let best: Entity | undefined;
  let lowest = Infinity;
  const consider = (target: Entity): void => {
    const gap = gapTo(from, target);
    if (gap > reach || gap - DAMAGE_BONUS >= lowest) return;
    const rank =
      gap +
      (specs[target.kind].weapon ? 0 : UNARMED_PENALTY) +
      (gap > weapon.range ? OUT_OF_RANGE_PENALTY : 0) -
      DAMAGE_BONUS * Math.min(1, damageTo(weapon, target) / target.health);
    if (rank >= lowest || !sees(state, shooter.house, target)) return;
    best = target;
    lowest = rank;
  };
  visitNear(state.cache.armies[enemy], from, reach, (index) => consider(state.vehicles[index]!));
  for (const building of state.buildings) if (building.house === enemy) consider(building);
  return best;
}
