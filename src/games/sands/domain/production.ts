import { middleOf } from '../../../engine/core/index.ts';
import { pay, powerOf } from './economy.ts';
import { addVehicle, buildingsOf, countOf, hasRoomForVehicle } from './entities.ts';
import { alert, type Emitter } from './events.ts';
import { orderMove } from './orders.ts';
import { regionsOf } from './passages.ts';
import { HZ, isBuildingKind, specs, type BuildingKind, type Kind, type VehicleKind } from './roster.ts';
import { distance, FULL_TURN, least } from './space.ts';
import { PLAYER, type Building, type House, type HouseId, type Job, type Line, type State } from './state.ts';
import { cellAt, cellMiddle, cellNear, cellsOf } from './terrain.ts';

const MAX_QUEUE = 20;
/** The work of one tick with one factory and enough power. */
const WORK = 4;
/** A second and a third factory each add half of that. */
const MAX_FACTORIES = 3;
const SPARE_HARVESTER_TICKS = 40 * HZ;

export function lineOf(kind: Kind): Line {
  return isBuildingKind(kind) ? 'buildings' : 'vehicles';
}

function workFor(kind: Kind): number {
  return specs[kind].seconds * HZ * WORK;
}

/** From 0 to 1. */
export function progressOf(job: Job): number {
  return job.work / workFor(job.kind);
}

export function missingFor(state: State, house: HouseId, kind: Kind): BuildingKind[] {
  return specs[kind].needs.filter((need) => countOf(state, house, need) === 0);
}

export function canBuild(state: State, house: HouseId, kind: Kind): boolean {
  return (
    state.allowed.includes(kind) &&
    missingFor(state, house, kind).length === 0 &&
    state.houses[house].queues[lineOf(kind)].length < MAX_QUEUE
  );
}

export function enqueue(state: State, house: House, kind: Kind): boolean {
  if (!canBuild(state, house.id, kind)) return false;
  house.queues[lineOf(kind)].push({ kind, work: 0, paid: 0 });
  return true;
}

export function cancel(house: House, kind: Kind): boolean {
  const queue = house.queues[lineOf(kind)];
  const index = queue.findLastIndex((job) => job.kind === kind);
  return index >= 0 && pay(house, -queue.splice(index, 1)[0]!.paid);
}

/** The finished building that waits for its place. */
export function readyBuilding(state: State, house: HouseId): BuildingKind | undefined {
  const [job] = state.houses[house].queues.buildings;
  return job && progressOf(job) === 1 && isBuildingKind(job.kind) ? job.kind : undefined;
}

export function produce(state: State, house: House, emit: Emitter): void {
  const { low } = powerOf(state, house.id);
  if (low && house.queues.buildings[0]?.kind !== 'turbine') alert(state, house, 'low-power', null, emit);
  const rate = low ? WORK / 2 : WORK;
  const factories = Math.min(MAX_FACTORIES, countOf(state, house.id, 'factory'));
  runLine(state, house, house.queues.buildings, rate, emit);
  runLine(state, house, house.queues.vehicles, (rate * (1 + factories)) / 2, emit);
  if (state.tick % HZ === 0) helpStranded(state, house, emit);
}

function runLine(state: State, house: House, queue: Job[], rate: number, emit: Emitter): void {
  const [job] = queue;
  if (!job) return;
  const { kind } = job;
  const whole = workFor(kind);
  if (job.work < whole) {
    // What can no longer be made must not hold up the jobs behind it.
    if (missingFor(state, house.id, kind).length > 0) return void cancel(house, kind);
    const work = Math.min(whole, job.work + rate);
    const due = Math.ceil((specs[kind].cost * work) / whole) - job.paid;
    if (!pay(house, due)) return alert(state, house, 'no-credits', null, emit);
    job.work = work;
    job.paid += due;
    if (work === whole && isBuildingKind(kind) && house.id === PLAYER && !state.spectating)
      emit({ type: 'ready', kind });
  } else if (!isBuildingKind(kind)) {
    const factories = buildingsOf(state, house.id, 'factory');
    const factory = least(factories, (each) => (house.rally ? distance(house.rally, middleOf(each)) : 0));
    if (factory && rollOut(state, factory, kind, emit)) queue.shift();
  }
}

/** Sets a new vehicle down below a building, or wherever beside it there is a way out. */
export function rollOut(state: State, from: Building, kind: VehicleKind, emit: Emitter): boolean {
  const house = state.houses[from.house];
  const regions = regionsOf(state);
  const gate = { x: from.x + from.width / 2, y: from.y + from.height + 0.5 };
  const beside = cellsOf(state, from, 1).filter((cell) => regions[cell] !== 0);
  const around = cellsOf(state, from, 8);
  const room = (cell: number): number => around.filter((other) => regions[other] === regions[cell]).length;
  const door = least(beside, (cell) => distance(gate, cellMiddle(state, cell)) - room(cell));
  if (door === undefined || !hasRoomForVehicle(state, house.id)) return false;

  const vehicle = addVehicle(state, house.id, kind, cellMiddle(state, door));
  const { id, x, y } = vehicle;
  vehicle.hull = vehicle.turret = FULL_TURN / 4;
  house.ledger.built++;
  if (kind !== 'harvester') {
    const clear = cellNear(state, { x, y: y + 2 });
    const isReachable = regions[cellAt(state, clear.x, clear.y)] === regions[door];
    orderMove(state, [vehicle], house.rally ?? (isReachable ? clear : vehicle), 'attack-move');
  }
  emit({ type: 'produced', id, house: house.id, kind, x, y });
  return true;
}

/** A house that has lost its last harvester would never earn again. */
function helpStranded(state: State, house: House, emit: Emitter): void {
  const [refinery] = buildingsOf(state, house.id, 'refinery');
  const isStranded = refinery && countOf(state, house.id, 'harvester') === 0;
  house.stranded = isStranded ? house.stranded + HZ : 0;
  if (refinery && house.stranded >= SPARE_HARVESTER_TICKS && rollOut(state, refinery, 'harvester', emit)) {
    alert(state, house, 'spare-harvester', middleOf(refinery), emit);
  }
}
