import { middleOf, withRandom } from '../../../../engine/core/index.ts';
import { isFighter } from '../roster.ts';
import { distance, least } from '../space.ts';
import { placeToSearch } from './intelligence.ts';
import { isIdle, send, type Turn } from './turn.ts';

const SQUAD_SPREAD = 9;

/** Commands an army without a base: each turn, one squad that has nothing to do goes for the nearest enemy. */
export function runCampaign(turn: Turn): void {
  const idle = turn.vehicles.filter((vehicle) => isFighter(vehicle) && isIdle(vehicle));
  if (idle.length === 0) return;
  // A different leader each turn, so that a squad with no way to the enemy holds up nobody.
  const leader = idle[withRandom(turn.state, (random) => random.below(idle.length))]!;
  const squad = idle.filter((vehicle) => distance(vehicle, leader) <= SQUAD_SPREAD);
  const enemy = least([...turn.enemies, ...turn.house.known], (each) => distance(leader, each));
  send(turn, squad, enemy ? middleOf(enemy) : placeToSearch(turn, leader));
}
