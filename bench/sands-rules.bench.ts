import { rules, type State } from 'cde-games/sands/rules';
import EasyStar from 'easystarjs';
import { median, milliseconds, percentile, type Figure } from './report.ts';

const { realtime } = rules;
const ignore = (): void => {};
const SEEDS = [1, 2, 3];

const OPENING_TICKS = 5 * realtime!.hz;
const HEIGHT_TICKS = 20 * realtime!.hz;

/**
 * The time of every tick of a battle, both computers' turns included, for three seeds. In the opening five
 * seconds the armies close and the JavaScript engine compiles. The twenty after that are the height of the
 * fighting: the whole front is engaged and about three quarters or more of the vehicles are alive.
 */
function tickTimes(vehicles: number): { opening: number[]; height: number[] } {
  const battles = SEEDS.map((seed) => {
    const state = rules.start({ mode: 'battle', vehicles: vehicles / 2 }, seed);
    const time = (): number => milliseconds(() => realtime!.tick(state, ignore));
    return [OPENING_TICKS, HEIGHT_TICKS].map((length) => Array.from({ length }, time));
  });
  return {
    opening: battles.flatMap(([opening]) => opening!),
    height: battles.flatMap(([, height]) => height!),
  };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function ticks(): Figure[] {
  tickTimes(200);
  const small = tickTimes(200).height;
  const medium = tickTimes(1000).height;
  const { opening, height: large } = tickTimes(2000);
  return [
    {
      name: 'grand-battle: tick at the height of the fighting, 99th percentile',
      value: percentile(large, 0.99),
      unit: 'ms',
      atMost: 4,
    },
    { name: 'grand-battle: slowest tick of the opening', value: Math.max(...opening), unit: 'ms' },
    { name: 'mean tick with 200 vehicles', value: mean(small), unit: 'ms' },
    { name: 'mean tick with 1,000 vehicles', value: mean(medium), unit: 'ms' },
    { name: 'mean tick with 2,000 vehicles', value: mean(large), unit: 'ms' },
    // Linear growth would be 10 and quadratic growth 100.
    {
      name: 'mean tick, 2,000 vehicles against 200',
      value: mean(large) / mean(small),
      unit: '×',
      atMost: 15,
    },
  ];
}

const SIDE = 256;
const REACHABLE = { x: 244, y: 244 };
const UNREACHABLE = { x: 244, y: 220 };

/** 200 tanks in one corner, three ridges with passes on their way, and a walled yard near the far corner. */
function symbolAt(x: number, y: number): string {
  if (x >= 4 && x < 44 && y >= 4 && y < 14) return 'T1'[x % 2]!;
  if (y === 0 && x >= SIDE - 2) return 'T2'[x % 2]!;
  if (x % 64 >= 62 && x < 200 && (y + x - (x % 64)) % 96 > 5) return '#';
  return Math.max(Math.abs(x - UNREACHABLE.x), Math.abs(y - UNREACHABLE.y)) === 5 ? '#' : '.';
}

const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => symbolAt(x, y)));

function startCrossing(): State {
  const map = ['; computer: none', ...rows.map((row) => row.join(''))].join('\n');
  return rules.start({ mode: 'mission', mission: 1, levels: [map] }, 1);
}

function tanksOf(state: State): State['vehicles'] {
  return state.vehicles.filter(({ house }) => house === 0);
}

/**
 * The order and the tick after it, in a new game with nothing cached. By then the search has reached every
 * tank, and each has its place in the formation and its first waypoint.
 */
function orderTime(goal: { x: number; y: number }): number {
  const state = startCrossing();
  const ids = tanksOf(state).map(({ id }) => id);
  return milliseconds(() => {
    if (!rules.apply(state, { type: 'move', ids, ...goal }, ignore))
      throw new Error('The order was refused.');
    realtime!.tick(state, ignore);
  });
}

/** One search for each tank on the same grid, with diagonals and without cutting corners, as in the game. */
function easyStarTime(): number {
  const finder = new EasyStar.js();
  finder.setGrid(rows.map((row) => row.map((symbol) => Number(symbol === '#'))));
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  const tanks = tanksOf(startCrossing());
  return milliseconds(() => {
    for (const { x, y } of tanks) {
      finder.findPath(Math.floor(x), Math.floor(y), REACHABLE.x, REACHABLE.y, (path) => {
        if (!path) throw new Error('easystarjs found no path.');
      });
      finder.calculate();
    }
  });
}

function orders(): Figure[] {
  // Taken in turns, so that both meet the same noise.
  const pairs = Array.from({ length: 41 }, () => [orderTime(REACHABLE), orderTime(UNREACHABLE)] as const);
  const reachable = median(pairs.map(([time]) => time));
  const unreachable = median(pairs.map(([, time]) => time));
  const peer = easyStarTime();
  return [
    { name: 'ordering 200 vehicles across 256×256', value: reachable, unit: 'ms' },
    { name: 'one easystarjs search for each', value: peer, unit: 'ms' },
    { name: 'faster than easystarjs', value: peer / reachable, unit: '×', atLeast: 10 },
    { name: 'ordering them to an unreachable place', value: unreachable, unit: 'ms' },
    { name: 'unreachable against reachable', value: unreachable / reachable, unit: '×', atMost: 1 },
  ];
}

/** Twenty seconds into the grand battle, to JSON text and back; the median of 21. */
function saves(): Figure[] {
  const state = rules.start(rules.presets['grand-battle']!, 1);
  while (state.tick < 20 * realtime!.hz) realtime!.tick(state, ignore);
  const save = (): string => JSON.stringify(realtime!.snapshot!.save(state));
  const text = save();
  const time = (work: () => unknown): number => median(Array.from({ length: 21 }, () => milliseconds(work)));
  return [
    {
      name: 'grand-battle: start',
      value: time(() => rules.start(rules.presets['grand-battle']!, 1)),
      unit: 'ms',
      atMost: 50,
    },
    { name: 'grand-battle: save', value: time(save), unit: 'ms', atMost: 50 },
    {
      name: 'grand-battle: load',
      value: time(() => realtime!.snapshot!.load(JSON.parse(text))),
      unit: 'ms',
      atMost: 50,
    },
    { name: 'grand-battle: size of a save', value: text.length / 1000, unit: 'kB' },
  ];
}

export default function benchmark(): Figure[] {
  return [...ticks(), ...orders(), ...saves()];
}
