import { middleOf } from '../../../engine/core/index.ts';
import { crystalAsSeen, scoop } from './crystal.ts';
import { storageOf } from './economy.ts';
import { buildingsOf, entityById } from './entities.ts';
import { alert, type Emitter } from './events.ts';
import { distanceToGoal, driveToGoal, halt, setGoal } from './movement.ts';
import { reachableNear, regionsOf } from './passages.ts';
import { distance, distanceToBox, least } from './space.ts';
import { isVehicle, type Building, type State, type Vehicle } from './state.ts';
import { isTurnToScan } from './targeting.ts';
import { cellAt, cellMiddle, cellNear, nearestCell } from './terrain.ts';

export const HARVESTER_LOAD = 300;
const TIP_PER_TICK = 5;
const SCOOP_REACH = 0.6;
const DOCK_REACH = 1.5;

export function harvest(state: State, harvester: Vehicle, emit: Emitter): void {
  const cell = cellAt(state, harvester.goalX, harvester.goalY);
  if (harvester.load >= HARVESTER_LOAD) {
    sendToRefinery(harvester, 0);
  } else if (crystalAsSeen(state, harvester.house, cell) === 0) {
    seekCrystal(state, harvester, emit);
  } else if (distanceToGoal(harvester) > SCOOP_REACH) {
    driveToGoal(state, harvester);
  } else {
    scoop(state, cell, emit);
    harvester.load++;
    harvester.working = true;
  }
}

/** With 0 for a refinery, the harvester picks the nearest. */
function sendToRefinery(harvester: Vehicle, refinery: number): void {
  harvester.order = 'unload';
  harvester.target = refinery;
}

function seekCrystal(state: State, harvester: Vehicle, emit: Emitter): void {
  const regions = regionsOf(state);
  const here = cellAt(state, harvester.x, harvester.y);
  const claimed = new Set<number>();
  for (const other of state.vehicles) {
    if (other.order === 'harvest' && other.house === harvester.house) claimed.add(other.route);
  }
  const holdsCrystal = (cell: number): boolean =>
    regions[cell] === regions[here] && crystalAsSeen(state, harvester.house, cell) > 0;
  const from = harvester.load > 0 || harvester.patch < 0 ? here : harvester.patch;
  const nearest = nearestCell(state, from, holdsCrystal);
  if (nearest >= 0) {
    const free = nearestCell(state, nearest, (cell) => holdsCrystal(cell) && !claimed.has(cell), 3);
    harvester.patch = free >= 0 ? free : nearest;
    setGoal(state, harvester, cellMiddle(state, harvester.patch));
  } else if (harvester.load > 0) {
    sendToRefinery(harvester, 0);
  } else {
    halt(state, harvester);
    alert(state, state.houses[harvester.house], 'no-crystal', harvester, emit);
  }
}

export function unload(state: State, harvester: Vehicle, emit: Emitter): void {
  const refinery = entityById(state, harvester.target);
  if (!refinery || isVehicle(refinery)) {
    if (!isTurnToScan(state, harvester)) return;
    const nearest = least(buildingsOf(state, harvester.house, 'refinery'), (building) => {
      const gap = distance(harvester, middleOf(building));
      return canDock(state, harvester, building) ? gap : Infinity;
    });
    if (nearest) driveToDock(state, harvester, nearest);
    return;
  }
  const isDocked = distanceToBox(harvester, refinery) <= DOCK_REACH;
  if (isDocked && distanceToGoal(harvester) <= DOCK_REACH) tip(state, harvester, emit);
  else if (driveToGoal(state, harvester)) harvester.target = 0;
}

export function driveToDock(state: State, harvester: Vehicle, refinery: Building): void {
  sendToRefinery(harvester, refinery.id);
  setGoal(state, harvester, cellMiddle(state, dockOf(state, harvester, refinery)));
}

/** Below the middle of the refinery, or as near to that as the harvester can get. */
function dockOf(state: State, harvester: Vehicle, { x, y, width, height }: Building): number {
  const gate = cellNear(state, { x: x + width / 2, y: y + height });
  return reachableNear(state, harvester, cellAt(state, gate.x, gate.y));
}

function canDock(state: State, harvester: Vehicle, refinery: Building): boolean {
  return distanceToBox(cellMiddle(state, dockOf(state, harvester, refinery)), refinery) <= DOCK_REACH;
}

function tip(state: State, harvester: Vehicle, emit: Emitter): void {
  const house = state.houses[harvester.house];
  const amount = Math.min(TIP_PER_TICK, harvester.load, storageOf(state, house.id) - house.credits);
  if (amount > 0) {
    harvester.load -= amount;
    harvester.working = true;
    house.credits += amount;
    house.ledger.refined += amount;
  } else if (harvester.load > 0) {
    alert(state, house, 'storage-full', null, emit);
  } else {
    harvester.order = 'harvest';
    harvester.target = 0;
    seekCrystal(state, harvester, emit);
  }
}
