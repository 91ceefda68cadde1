import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centroid, distance, FULL_TURN, vehiclesOf, type State } from './index.ts';
import { headingOf } from './space.ts';
import { isOpen } from './terrain.ts';
import { act, all, drawMap, idsOf, run, world } from './testing/world.ts';

function tanksOf(state: State) {
  return vehiclesOf(state, 0).filter(({ kind }) => kind === 'tank');
}

function haveArrived(state: State) {
  return vehiclesOf(state, 0).every(({ order }) => order === 'guard');
}

function smallestGap(state: State) {
  const tanks = tanksOf(state);
  return Math.min(...tanks.flatMap((a, index) => tanks.slice(index + 1).map((b) => distance(a, b))));
}

/** A wall of cliffs down the middle with a gap in it, and ten tanks for each of the given columns. */
function pass(gap: number, columns: number[]) {
  return world(
    drawMap(70, 30, (x, y) => {
      if (y === 0 && x === 0) return 'S2';
      if (y === 1 && x < 2) return '=';
      if (x >= 32 && x < 38) return (y < 14 || y >= 14 + gap) && '#';
      return y >= 14 && y < 24 && columns.includes(x) && 'T1';
    }),
  );
}

test('a vehicle finds its way round a cliff', () => {
  const state = world(`
    .T1..#......................H2
    .....#........................
    .....#........................
    ..............................`);
  act(state, { type: 'move', ids: idsOf(state, 'tank'), x: 8, y: 0 });
  run(state, 10);
  expect(distance(tanksOf(state)[0]!, { x: 8.5, y: 0.5 })).toBeLessThan(0.2);
});

test('dunes slow a vehicle down', () => {
  const state = world(`
    .T1.........................H2
    ##############################
    ~T1~~~~~~~~~~~~~~~~~~~~~~~~~~~`);
  for (const { id, y } of tanksOf(state)) act(state, { type: 'move', ids: [id], x: 16, y: Math.floor(y) });
  run(state, 6);
  const [onSand, onDunes] = tanksOf(state);
  expect((onDunes!.x - 1.5) / (onSand!.x - 1.5)).toBeCloseTo(0.6, 1);
});

test('a group arrives as a block, each on its own side of it', () => {
  const state = pass(16, [8, 10, 12, 14, 16]);
  const [northern, southern] = [tanksOf(state).slice(0, 5), tanksOf(state).slice(-5)];
  act(state, { type: 'move', ids: idsOf(state, 'tank'), x: 55, y: 19 });
  run(state, 40);
  expect(haveArrived(state)).toBe(true);
  expect(Math.max(...tanksOf(state).map((tank) => distance(tank, { x: 55.5, y: 19.5 })))).toBeLessThan(6);
  expect(smallestGap(state)).toBeGreaterThan(0.8);
  expect(centroid(southern).y - centroid(northern).y).toBeGreaterThan(4);
});

test.each([1, 2, 3])(
  'a hundred tanks get through a pass %i wide without stacking, and come to rest',
  (gap) => {
    const state = pass(gap, [8, 10, 12, 14, 16, 18, 20, 22, 24, 26]);
    act(state, { type: 'move', ids: idsOf(state, 'tank'), x: 55, y: 18 });
    let tightest = Infinity;
    run(state, 80, () => {
      if (state.tick % 10 === 0) tightest = Math.min(tightest, smallestGap(state));
      return haveArrived(state);
    });
    expect(haveArrived(state)).toBe(true);
    expect(tightest).toBeGreaterThan(0.25);
    run(state, 10);
    expect(smallestGap(state)).toBeGreaterThan(0.8);
    expect(
      tanksOf(state).filter(({ x, y, previousX, previousY }) => x !== previousX || y !== previousY),
    ).toEqual([]);
  },
);

test('two groups that meet head on in a narrow pass both get through', () => {
  const state = pass(1, [10, 12, 14, 56, 58, 60]);
  const west = tanksOf(state).filter(({ x }) => x < 35);
  const east = tanksOf(state).filter(({ x }) => x > 35);
  act(state, { type: 'move', ids: west.map(({ id }) => id), x: 55, y: 18 });
  act(state, { type: 'move', ids: east.map(({ id }) => id), x: 14, y: 18 });
  run(state, 70);
  expect(west.every(({ x }) => x > 50) && east.every(({ x }) => x < 20)).toBe(true);
});

test('a vehicle that is parked in a pass lets another by, and keeps its post', () => {
  const state = world(`
    ......#####.................H2
    .T1.....L1....................
    ......#####...................`);
  act(state, { type: 'move', ids: idsOf(state, 'tank'), x: 15, y: 1 });
  run(state, 15);
  expect(tanksOf(state)[0]!.x).toBeCloseTo(15.5, 0);
  expect(all(state, 0, 'launcher')[0]!.x).toBeCloseTo(8.5, 0);
});

test('a target that cannot be reached is approached as near as can be', () => {
  const state = world(`
    .T1.......#######...........H2
    ..........#.....#.............
    ..........#.....#.............
    ..........#######.............
    ..............................`);
  act(state, { type: 'move', ids: idsOf(state, 'tank'), x: 15, y: 1 });
  run(state, 15);
  expect(distance(tanksOf(state)[0]!, { x: 17.5, y: 1.5 })).toBeLessThan(0.2);
});

test('an attack-move keeps the pace of the slowest, and stop ends it', () => {
  const state = world(
    drawMap(60, 4, (x, y) => (x === 0 && y < 2 ? ['C1', 'L1'][y]! : x === 58 && y === 0 && 'H2')),
  );
  const [scout, launcher] = vehiclesOf(state, 0);
  const ids = [scout!.id, launcher!.id];
  act(state, { type: 'attack-move', ids, x: 40, y: 1 });
  run(state, 10);
  expect(distance(scout!, launcher!)).toBeLessThan(2);
  act(state, { type: 'stop', ids });
  const { x } = scout!;
  run(state, 5);
  expect(scout!.x).toBeCloseTo(x, 0);
});

test('on any rubble, everybody arrives and nobody is ever inside a cliff', () => {
  const cells = fc.array(fc.constantFrom('.', '.', '.', '~', '#', '#'), { minLength: 400, maxLength: 400 });
  fc.assert(
    fc.property(cells, fc.nat(19), fc.nat(19), (ground, x, y) => {
      const state = world(
        drawMap(40, 20, (column, row) => {
          if (column >= 20) return column === 20 ? '#' : column === 38 && row === 0 && 'H2';
          return column < 6 && row < 4 ? 'T1' : ground[row * 20 + column]!;
        }),
      );
      let strayed = false;
      act(state, { type: 'move', ids: idsOf(state, 'tank'), x, y });
      run(state, 120, () => {
        strayed ||= state.vehicles.some((vehicle) => !isOpen(state, vehicle.x, vehicle.y));
        return haveArrived(state);
      });
      expect({ strayed, arrived: haveArrived(state) }).toEqual({ strayed: false, arrived: true });
    }),
    { numRuns: 150 },
  );
});

test.each([
  [1, 0, 0],
  [1, 1, 45],
  [0, 1, 90],
  [-3, 4, 126.9],
  [-1, 0, 180],
  [-12, -5, 202.6],
  [4, -3, 323.1],
])('the heading towards (%i, %i) is %d degrees', (dx, dy, degrees) => {
  expect(headingOf(dx, dy)).toBe(Math.round((degrees / 360) * FULL_TURN));
});
