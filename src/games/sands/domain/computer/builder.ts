import { middleOf, withRandom, type Point } from '../../../../engine/core/index.ts';
import { isDamaged } from '../construction.ts';
import { crystalAsSeen } from '../crystal.ts';
import { powerOf, storageOf } from '../economy.ts';
import { countOf } from '../entities.ts';
import { canBuild, readyBuilding } from '../production.ts';
import { BEATS, FIGHTER_KINDS, isFighter, roster, type BuildingKind, type FighterKind } from '../roster.ts';
import { distance, least, towards } from '../space.ts';
import { cellAt, cellMiddle, nearestCell } from '../terrain.ts';
import { waveSize } from './doctrine.ts';
import { frontOf } from './intelligence.ts';
import { findSite } from './sites.ts';
import type { Turn } from './turn.ts';

const MAX_SILOS = 2;
const SPARE_CREDITS = 700;
const CRYSTAL_SEARCH = 30;
/** The army it aims for before it has seen the enemy's, in shares of its cost. */
const USUAL_MIX: Record<FighterKind, number> = { scout: 600, tank: 1500, launcher: 900 };

export function runBase(turn: Turn): void {
  const { state, house, doctrine } = turn;
  const ready = readyBuilding(state, house.id);
  if (ready) placeBuilding(turn, ready);
  else if (house.queues.buildings.length === 0) startBuilding(turn);
  if (house.queues.vehicles.length === 0) startVehicle(turn);
  if (!doctrine.cunning) return;
  for (const building of turn.buildings) {
    if (isDamaged(building) && !building.repairing) turn.issue({ type: 'repair', id: building.id });
  }
}

function startBuilding(turn: Turn): void {
  const { state, house } = turn;
  const planned = nextInPlan(turn);
  const { supply, demand } = powerOf(state, house.id);
  const lacksPower = supply + (planned ? roster.buildings[planned].power : 0) < demand;
  const lacksRoom =
    house.credits > storageOf(state, house.id) - 200 && countOf(state, house.id, 'silo') < MAX_SILOS;
  const needsTurbine = lacksPower || countOf(state, house.id, 'turbine') === 0;
  const kind = needsTurbine ? 'turbine' : (planned ?? (lacksRoom ? 'silo' : undefined));
  if (kind) turn.issue({ type: 'build', kind });
}

/** The first building of the plan that does not stand, whether it never did or has been destroyed. */
function nextInPlan({ state, house, doctrine: { plan } }: Turn): BuildingKind | undefined {
  return plan.find((kind, index) => {
    const wanted = plan.slice(0, index + 1).filter((each) => each === kind).length;
    return countOf(state, house.id, kind) < wanted && canBuild(state, house.id, kind);
  });
}

function placeBuilding(turn: Turn, kind: BuildingKind): void {
  const site = findSite(turn.state, turn.house.id, kind, bestSpot(turn, kind));
  // Without a site it keeps the building, which is paid for, until there is room.
  if (site) turn.issue({ type: 'place', x: site.x, y: site.y });
}

function bestSpot(turn: Turn, kind: BuildingKind): Point {
  const { state, home } = turn;
  if (kind === 'refinery') return unservedCrystal(turn) ?? home;
  if (kind !== 'turret') return towards(home, frontOf(turn), kind === 'factory' ? 3 : -3);
  const { x, y } = towards(home, turn.house.alarm ?? frontOf(turn), 9);
  return withRandom(state, (random) => ({ x: x + random.between(-4, 4), y: y + random.between(-4, 4) }));
}

function unservedCrystal({ state, house, home, buildings }: Turn): Point | undefined {
  const refineries = buildings.filter(({ kind }) => kind === 'refinery').map(middleOf);
  const isUnserved = (cell: number): boolean =>
    crystalAsSeen(state, house.id, cell) > 0 &&
    refineries.every((refinery) => distance(refinery, cellMiddle(state, cell)) > 12);
  const cell = nearestCell(state, cellAt(state, home.x, home.y), isUnserved, CRYSTAL_SEARCH);
  return cell < 0 ? undefined : cellMiddle(state, cell);
}

function startVehicle(turn: Turn): void {
  const { state, house, mind, doctrine, vehicles } = turn;
  const fighters = vehicles.filter(isFighter).length;
  const harvesters = vehicles.length - fighters;
  const atHome = fighters - mind.raiders.length - mind.sentries.length;
  const refineries = countOf(state, house.id, 'refinery');
  const isCrystalGone = vehicles.some((vehicle) => !isFighter(vehicle) && vehicle.order === 'guard');
  const wantsHarvester = harvesters < Math.min(doctrine.harvesters, 2 * refineries) && !isCrystalGone;
  if (wantsHarvester && turn.issue({ type: 'build', kind: 'harvester' })) return;

  // Without a refinery, every credit is needed for a new one.
  const isSaving = refineries === 0 && canBuild(state, house.id, 'refinery');
  const kind = neededFighter(turn);
  const wanted = waveSize(mind) + doctrine.reserve + (house.credits > SPARE_CREDITS ? doctrine.surplus : 0);
  if (kind && !isSaving && atHome < wanted) turn.issue({ type: 'build', kind });
}

function neededFighter(turn: Turn): FighterKind | undefined {
  const { state, house } = turn;
  return least(
    FIGHTER_KINDS.filter((kind) => canBuild(state, house.id, kind)),
    (kind) => ((countOf(state, house.id, kind) + 1) * roster.vehicles[kind].cost) / shareOf(turn, kind),
  );
}

/** More of a fighter the more of its prey has been seen, and less the more of what preys on it. */
function shareOf({ house, mind, doctrine }: Turn, kind: FighterKind): number {
  if (!doctrine.cunning) return USUAL_MIX[kind];
  // A turret fights like a tank.
  const turrets = house.known.filter((building) => building.kind === 'turret').length;
  const worth = (each: FighterKind): number =>
    (mind.seen[each] + (each === 'tank' ? turrets : 0)) * roster.vehicles[each].cost;
  const prey = BEATS[kind];
  return USUAL_MIX[kind] + Math.max(0, worth(prey) - worth(BEATS[prey])) / 2;
}
