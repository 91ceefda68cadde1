import * as v from 'valibot';
import { integer } from '../../../engine/core/index.ts';
import { MAX_VEHICLES } from './actions.ts';
import { createVehicle, enter } from './entities.ts';
import { VEHICLE_KINDS } from './roster.ts';
import { GRAIN } from './space.ts';
import { HOUSES, ORDERS, type House, type State, type Vehicle } from './state.ts';
import { isOpen, MAX_SIDE } from './terrain.ts';
import { withCache } from './world.ts';

// Grids are saved as runs and vehicles as rows of whole numbers. The rest is small and stays as it is.

const COUNTS = ['hull', 'turret', 'health', 'reload', 'load', 'patch', 'target', 'route', 'replan'] as const;
/** Each is saved as its distance from `x` or from `y`, which is mostly a short number. */
const PLACES = [
  ['previousX', 'x'],
  ['previousY', 'y'],
  ['goalX', 'x'],
  ['goalY', 'y'],
  ['waypointX', 'x'],
  ['waypointY', 'y'],
] as const;
const HEAD = 8;
const ROW = HEAD + COUNTS.length + PLACES.length;

interface SavedHouse extends Omit<House, 'explored' | 'staleCrystal'> {
  explored: number[];
  /** Older saves lack it. */
  staleCrystal?: House['staleCrystal'];
}

interface Snapshot extends Omit<State, 'cache' | 'ground' | 'crystal' | 'houses' | 'vehicles'> {
  ground: number[];
  crystal: number[];
  houses: SavedHouse[];
  vehicles: number[][];
}

export function save({ cache: _cache, ground, crystal, houses, vehicles, ...rest }: State): unknown {
  return {
    ...structuredClone(rest),
    ground: toRuns(ground),
    crystal: toRuns(crystal),
    houses: houses.map(({ explored, ...house }) => ({
      ...structuredClone(house),
      explored: toRuns(explored),
    })),
    vehicles: vehicles.map(toRow),
  } satisfies Snapshot;
}

const numbers = v.custom<number[]>((list) => Array.isArray(list) && list.every(Number.isFinite));
const records = v.array(v.looseObject({}));

/** Enough to tell a save from something else, and to bound the memory that loading takes. */
const outline = v.looseObject({
  width: integer(1, MAX_SIDE),
  height: integer(1, MAX_SIDE),
  tick: integer(0, Number.MAX_SAFE_INTEGER),
  random: numbers,
  ground: numbers,
  crystal: numbers,
  houses: v.pipe(v.array(v.looseObject({ explored: numbers, known: records })), v.length(2)),
  vehicles: v.pipe(v.array(v.pipe(numbers, v.length(ROW))), v.maxLength(2 * MAX_VEHICLES)),
  buildings: records,
  projectiles: records,
  burrowers: records,
  objectives: records,
});

/** Throws if this is no save of Sands. */
export function load(saved: unknown): State {
  v.assert(outline, saved);
  const { ground, crystal, vehicles, ...rest } = saved as unknown as Snapshot;
  const { buildings, houses, ...plain } = structuredClone(rest);
  const cells = plain.width * plain.height;
  const [player, enemy] = houses.map((house) => ({
    ...house,
    staleCrystal: house.staleCrystal ?? {},
    explored: fromRuns(house.explored, new Uint8Array(cells)),
  }));
  const state = withCache({
    ...plain,
    ground: fromRuns(ground, new Uint8Array(cells)),
    crystal: fromRuns(crystal, new Uint16Array(cells)),
    houses: [player!, enemy!],
    vehicles: [],
    buildings: [],
  });
  for (const building of buildings) enter(state, building);
  for (const vehicle of vehicles.map(fromRow)) {
    if (!isOpen(state, vehicle.x, vehicle.y)) throw new RangeError('A saved vehicle stands where none can.');
    enter(state, vehicle);
  }
  return state;
}

function toRow(vehicle: Vehicle): number[] {
  const { id, house, kind, order, x, y, working, pace } = vehicle;
  const row = [
    id,
    house,
    VEHICLE_KINDS.indexOf(kind),
    ORDERS.indexOf(order),
    x * GRAIN,
    y * GRAIN,
    Number(working),
    pace,
  ];
  for (const name of COUNTS) row.push(vehicle[name]);
  for (const [name, axis] of PLACES) row.push((vehicle[name] - vehicle[axis]) * GRAIN);
  return row;
}

function fromRow(row: number[]): Vehicle {
  const [id, house, kind, order, x, y, working, pace] = row;
  const vehicle = createVehicle(id!, HOUSES[house!]!, VEHICLE_KINDS[kind!]!, {
    x: x! / GRAIN,
    y: y! / GRAIN,
  });
  vehicle.order = ORDERS[order!]!;
  vehicle.working = working === 1;
  vehicle.pace = pace!;
  let column = HEAD;
  for (const name of COUNTS) vehicle[name] = row[column++]!;
  for (const [name, axis] of PLACES) vehicle[name] = vehicle[axis] + row[column++]! / GRAIN;
  return vehicle;
}

/** Value, count, value, count and so on. */
function toRuns(grid: Uint8Array | Uint16Array): number[] {
  const runs: number[] = [];
  for (let start = 0, end = 0; start < grid.length; start = end) {
    while (end < grid.length && grid[end] === grid[start]) end++;
    runs.push(grid[start]!, end - start);
  }
  return runs;
}

function fromRuns<Grid extends Uint8Array | Uint16Array>(runs: number[], grid: Grid): Grid {
  let start = 0;
  for (let index = 0; index < runs.length; index += 2)
    grid.fill(runs[index]!, start, (start += runs[index + 1]!));
  if (start !== grid.length) throw new RangeError('A saved grid does not fit its map.');
  return grid;
}
