import type { Point } from '../../../../engine/core/index.ts';
import { canBuild } from '../production.ts';
import { FIGHTER_KINDS, HZ, isFighter } from '../roster.ts';
import { centroid, distance, distanceToBox, least, towards } from '../space.ts';
import type { Vehicle } from '../state.ts';
import { cellNear } from '../terrain.ts';
import { waveSize } from './doctrine.ts';
import { frontOf, placeToSearch, weakSpot } from './intelligence.ts';
import { isIdle, send, type Turn } from './turn.ts';

const ALARM_TICKS = 6 * HZ;
const INTRUSION = 8;
/** The home guard answers no call from further away. */
const DEFENCE_RANGE = 32;
const MUSTER_DISTANCE = 7;
const MUSTER_SPREAD = 8;
/** The scout sets out this long before the first wave. */
const SCOUTING_TICKS = 90 * HZ;

export function runArmy(turn: Turn): void {
  const { mind } = turn;
  const fighters = turn.vehicles.filter(isFighter);
  const alive = new Set(fighters.map(({ id }) => id));
  mind.raiders = mind.raiders.filter((id) => alive.has(id));
  mind.sentries = mind.sentries.filter((id) => alive.has(id));
  const away = new Set([...mind.raiders, ...mind.sentries, mind.scout]);
  const guard = fighters.filter(({ id }) => !away.has(id));

  leadRaid(
    turn,
    fighters.filter(({ id }) => mind.raiders.includes(id)),
  );
  const threat = threatToBase(turn);
  if (threat) defend(turn, guard, threat);
  else if (isWaveDue(turn, guard)) launchWave(turn, guard);
  else muster(turn, guard);
  if (turn.doctrine.cunning) reconnoitre(turn, fighters, guard);
}

function threatToBase({ state, house: { alarm }, enemies, buildings, home }: Turn): Point | undefined {
  const isIntruder = (enemy: Vehicle): boolean =>
    isFighter(enemy) && buildings.some((building) => distanceToBox(enemy, building) <= INTRUSION);
  const calls: Point[] = enemies.filter(isIntruder);
  if (alarm && state.tick - alarm.tick < ALARM_TICKS) calls.push(alarm);
  return least(calls, (call) => (distance(call, home) <= DEFENCE_RANGE ? distance(call, home) : Infinity));
}

function isBoundFor({ goalX, goalY }: Vehicle, place: Point): boolean {
  return distance({ x: goalX, y: goalY }, place) <= MUSTER_SPREAD;
}

function defend(turn: Turn, guard: Vehicle[], threat: Point): void {
  send(
    turn,
    guard.filter((vehicle) => isIdle(vehicle) || (vehicle.target === 0 && !isBoundFor(vehicle, threat))),
    threat,
  );
}

function muster(turn: Turn, guard: Vehicle[]): void {
  const place = cellNear(turn.state, towards(turn.home, frontOf(turn), MUSTER_DISTANCE));
  turn.issue({ type: 'rally', ...place });
  send(
    turn,
    guard.filter((vehicle) => isIdle(vehicle) && !isBoundFor(vehicle, place)),
    place,
  );
}

/** A wave that is not complete a whole gap after its time goes as it is. */
function isWaveDue(turn: Turn, guard: Vehicle[]): boolean {
  const { state, mind, doctrine } = turn;
  const spare = guard.length - reserveOf(turn);
  const overdue = state.tick - mind.nextWave;
  if (overdue < 0) return false;
  return spare >= waveSize(mind) || (overdue >= doctrine.gap * HZ && spare > 0);
}

function launchWave(turn: Turn, guard: Vehicle[]): void {
  const { state, mind, doctrine } = turn;
  const spare = guard.length - reserveOf(turn);
  const surplus = Math.min(doctrine.surplus, Math.max(0, spare - waveSize(mind)));
  const wave = guard.slice(0, Math.min(spare, waveSize(mind) + Math.floor(surplus / 2)));
  mind.raiders.push(...wave.map(({ id }) => id));
  mind.waves++;
  mind.nextWave = state.tick + doctrine.gap * HZ;
  attack(turn, wave);
}

/** Once it can make no more fighters, there is nothing to hold any back for. */
function reserveOf({ state, house, doctrine, vehicles }: Turn): number {
  const hasIncome = vehicles.some(({ order }) => order === 'harvest' || order === 'unload');
  const canRecruit = FIGHTER_KINDS.some((kind) => canBuild(state, house.id, kind));
  return canRecruit && hasIncome ? doctrine.reserve : 0;
}

function attack(turn: Turn, raiders: Vehicle[]): void {
  const from = centroid(raiders);
  send(turn, raiders, weakSpot(turn, from) ?? placeToSearch(turn, from));
}

function leadRaid(turn: Turn, raiders: Vehicle[]): void {
  const idle = raiders.filter(isIdle);
  if (idle.length === 0) return;
  // The first to arrive wait for the rest, but not while others are fighting.
  const engaged = raiders.find(({ target }) => target !== 0);
  if (engaged) send(turn, idle, engaged);
  else if (idle.length * 2 >= raiders.length) attack(turn, raiders);
}

function reconnoitre(turn: Turn, fighters: Vehicle[], guard: Vehicle[]): void {
  const { state, house, mind } = turn;
  const scout = fighters.find(({ id }) => id === mind.scout);
  if (house.known.length > 0) {
    if (scout) send(turn, [scout], turn.home, 'move');
    mind.scout = 0;
  } else if (scout) {
    if (scout.order === 'guard') send(turn, [scout], placeToSearch(turn, scout), 'move');
  } else if (state.tick >= mind.nextWave - SCOUTING_TICKS) {
    mind.scout = guard.find(({ id, kind }) => kind === 'scout' && !mind.raiders.includes(id))?.id ?? 0;
  }
}
