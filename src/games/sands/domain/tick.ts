import { sortIntoBuckets } from './buckets.ts';
import { runBurrower } from './burrower.ts';
import { flyProjectiles, runTurret } from './combat.ts';
import { runComputer } from './computer/computer.ts';
import { conduct } from './conduct.ts';
import { repair } from './construction.ts';
import { makeRoom } from './crowd.ts';
import { rememberCrystal } from './crystal.ts';
import type { Emitter } from './events.ts';
import { judge } from './objectives.ts';
import { produce } from './production.ts';
import { roster } from './roster.ts';
import { carrySight, rememberBuildings } from './sight.ts';
import type { State } from './state.ts';

const PROSPECT_TICKS = 4;
const JUDGE_TICKS = 5;

export function tick(state: State, emit: Emitter): void {
  if (state.winner !== null) return;
  state.tick++;

  // No vehicle comes or goes in this part, since the buckets hold their indexes.
  sortIntoBuckets(state);
  for (const vehicle of state.vehicles) {
    vehicle.previousX = vehicle.x;
    vehicle.previousY = vehicle.y;
    conduct(state, vehicle, emit);
  }
  for (const building of state.buildings) {
    const { weapon } = roster.buildings[building.kind];
    if (weapon) runTurret(state, building, weapon, emit);
    if (building.repairing) repair(state, building);
  }
  makeRoom(state);
  for (const vehicle of state.vehicles) carrySight(state, vehicle);

  flyProjectiles(state, emit);
  for (const burrower of state.burrowers) runBurrower(state, burrower, emit);
  for (const house of state.houses) {
    produce(state, house, emit);
    rememberBuildings(state, house);
    if (state.tick % PROSPECT_TICKS === 0) rememberCrystal(state, house, emit);
  }
  for (const house of state.houses) runComputer(state, house, emit);
  if (state.tick % JUDGE_TICKS === 0) judge(state, emit);
}
