import { createRandom, ignoreEvent, middleOf, type Point, type Size } from '../../../engine/core/index.ts';
import { createBuckets } from './buckets.ts';
import { createBurrower } from './burrower.ts';
import { createMind } from './computer/mind.ts';
import { chartCrystal } from './crystal.ts';
import { addBuilding, addVehicle, buildingsOf, countOf, vehiclesOf } from './entities.ts';
import type { Level } from './level.ts';
import { judge } from './objectives.ts';
import { surveyMap } from './passages.ts';
import { isBuildingKind } from './roster.ts';
import { remember, rememberBuildings } from './sight.ts';
import { centroid, distance } from './space.ts';
import { enemyOf, PLAYER, type Cache, type House, type HouseId, type State, type Strength } from './state.ts';
import { cellsOf } from './terrain.ts';

/** About half the distance at which enemies are noticed. */
const ARMY_BUCKET = 4;
const ESCORT_RANGE = 12;

/** Completes a state that has no vehicles or buildings yet. */
export function withCache(bare: Omit<State, 'cache'>): State {
  const state = { ...bare, cache: createCache(bare) };
  surveyMap(state);
  return state;
}

function createCache(size: Size): Cache {
  const cells = size.width * size.height;
  return {
    entities: new Map(),
    occupant: new Int32Array(cells),
    watchers: [new Uint16Array(cells), new Uint16Array(cells)],
    exits: new Uint8Array(cells),
    regions: undefined,
    fields: new Map(),
    crowd: createBuckets(size, 1),
    armies: [createBuckets(size, ARMY_BUCKET), createBuckets(size, ARMY_BUCKET)],
  };
}

function createHouse(id: HouseId, level: Level): House {
  return {
    id,
    credits: level.credits[id],
    queues: { buildings: [], vehicles: [] },
    rally: null,
    explored: new Uint8Array(level.ground.length),
    known: [],
    staleCrystal: {},
    ledger: { refined: 0, spilled: 0, spent: 0, sales: 0, built: 0, lost: 0, destroyedValue: 0 },
    hasBase: level.pieces.some(({ house, kind }) => house === id && isBuildingKind(kind)),
    stranded: 0,
    alarm: null,
    alerted: {},
    mind: null,
  };
}

export function createWorld(level: Level, seed: number, autopilot?: Strength): State {
  const { width, height, title, briefing, ground, crystal, allowed } = level;
  const state = withCache({
    width,
    height,
    tick: 0,
    random: createRandom(seed).state(),
    nextId: 1,
    mission: 0,
    title,
    briefing,
    spectating: autopilot !== undefined,
    focus: { x: width / 2, y: height / 2 },
    ground,
    crystal,
    allowed,
    houses: [createHouse(0, level), createHouse(1, level)],
    vehicles: [],
    buildings: [],
    projectiles: [],
    burrowers: level.burrowers.map(({ x, y }) => createBurrower({ x: x + 0.5, y: y + 0.5 })),
    objectives: level.goals.map((goal) => ({ ...goal, progress: 0, done: false })),
    winner: null,
  });
  for (const { house, kind, x, y } of level.pieces) {
    if (isBuildingKind(kind)) addBuilding(state, house, kind, { x, y });
    else addVehicle(state, house, kind, { x: x + 0.5, y: y + 0.5 });
  }
  const [player, enemy] = state.houses;
  if (autopilot) player.mind = createMind(state, player.id, autopilot, level.peace);
  if (level.computer) enemy.mind = createMind(state, enemy.id, level.computer, level.peace);
  if (player.hasBase || !autopilot) state.focus = homeOf(state);
  reveal(state, level);
  for (const house of state.houses) {
    if (house.hasBase || countOf(state, house.id, 'harvester') > 0) chartCrystal(state, house);
    rememberBuildings(state, house);
  }
  judge(state, ignoreEvent);
  return state;
}

/** Between the base and the vehicles that stand by it, so that a small screen shows both. */
function homeOf(state: State): Point {
  const vehicles = vehiclesOf(state, PLAYER);
  if (!state.houses[PLAYER].hasBase) return centroid(vehicles);
  const base = centroid(buildingsOf(state, PLAYER).map(middleOf));
  const escort = vehicles.filter((vehicle) => distance(vehicle, base) <= ESCORT_RANGE);
  return escort.length > 0 ? centroid([base, centroid(escort)]) : base;
}

function reveal(state: State, { revealed }: Level): void {
  const player = state.houses[PLAYER];
  for (const building of buildingsOf(state, enemyOf(PLAYER))) {
    if (!revealed.includes(building.kind)) continue;
    remember(player, building);
    for (const cell of cellsOf(state, building, 2)) player.explored[cell] = 1;
  }
}
