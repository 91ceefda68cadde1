import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { verify } from '../rules.ts';
import {
  currentObjective,
  HZ,
  rules,
  targetsOf,
  vehiclesOf,
  type Action,
  type Options,
  type State,
} from './index.ts';
import { KINDS } from './roster.ts';
import { load, save } from './snapshot.ts';
import { isOpen } from './terrain.ts';
import { play } from './testing/scriptedPlayer.ts';
import { scripts } from './testing/scripts.ts';
import { act, idsOf, run, stored } from './testing/world.ts';

function mission(number: number, seed = 1) {
  return rules.start({ mode: 'mission', mission: number }, seed);
}

/** The sums that no play may change. */
function accounts(state: State) {
  const crystal = [
    ...state.crystal,
    ...state.vehicles.map((vehicle) => vehicle.load),
    ...state.houses.map(({ ledger }) => ledger.refined + ledger.spilled),
  ];
  return {
    crystal: crystal.reduce((sum, amount) => sum + amount),
    credits: state.houses.map(
      ({ credits, ledger }) => credits + ledger.spent - ledger.refined - ledger.sales,
    ),
  };
}

describe.each([1, 2, 3, 4, 5])('mission %i', (number) => {
  test.each([1, 2])('is lost by an idle player with seed %i', (seed) => {
    const state = mission(number, seed);
    run(state, 25 * 60);
    expect(rules.outcome(state)?.won).toBe(false);
  });

  test.each([1, 2])('is won by a scripted player with seed %i, and credits and crystal add up', (seed) => {
    const state = mission(number, seed);
    const before = accounts(state);
    play(state, scripts[number - 1]!, 20);
    expect(rules.outcome(state)?.won).toBe(true);
    expect(accounts(state)).toEqual(before);
  });
});

test('the first mission teaches one step after the other', () => {
  const state = mission(1);
  expect(currentObjective(state)?.code).toBe('move');
  act(state, { type: 'move', ids: idsOf(state, 'tank'), x: 18, y: 28 });
  expect(run(state, 1)).toContainEqual({ type: 'objective', index: 0 });
  expect(currentObjective(state)).toMatchObject({ code: 'build', kind: 'turbine', progress: 0, amount: 1 });
  play(state, scripts[0]!, 20);
  expect(currentObjective(state)).toBeUndefined();
});

test('a record is verified by playing it again', () => {
  const state = mission(1);
  const actions = play(state, scripts[0]!, 20);
  const record = {
    format: 1,
    game: 'sands',
    version: rules.version,
    options: rules.presets['mission-1'],
    seed: 1,
    actions,
    end: state.tick,
  };
  expect(verify(JSON.parse(JSON.stringify(record)))).toMatchObject({
    ...rules.outcome(state),
    preset: 'mission-1',
  });
  expect(() => verify({ ...record, actions: [] })).toThrow('unfinished');
});

test('own maps take the place of the built-in ones in every mode', () => {
  for (const options of Object.values(rules.presets)) {
    const state = rules.start({ ...options, levels: ['; Mine\nT1......T2'] }, 1);
    expect(state).toMatchObject({ title: 'Mine', mission: 0, width: 10 });
  }
});

test('the grand battle starts at once, in front of the camera, and takes no orders', () => {
  const state = rules.start(rules.presets['grand-battle']!, 1);
  expect([state.width, state.height, vehiclesOf(state, 0).length, vehiclesOf(state, 1).length]).toEqual([
    256, 256, 1000, 1000,
  ]);
  expect(act(state, { type: 'stop', ids: idsOf(state, 'tank') })).toBe(false);
  const { x, y } = state.focus;
  const shots = run(state, 8).filter(
    (event) => event.type === 'shot' && Math.abs(event.x - x) < 12 && Math.abs(event.y - y) < 10,
  );
  expect(shots.length).toBeGreaterThan(10);
});

const DEMO_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

test('each seed gives the demo other armies', () => {
  const armies = DEMO_SEEDS.map((seed) =>
    rules
      .start({ mode: 'demo' }, seed)
      .vehicles.map(({ kind }) => kind)
      .join(),
  );
  expect(new Set(armies).size).toBe(DEMO_SEEDS.length);
});

test.each(DEMO_SEEDS)(
  'demo %i fights in the middle from the first seconds, and ends within a minute',
  (seed) => {
    const state = rules.start({ mode: 'demo' }, seed);
    const shotsIn = (seconds: number) =>
      run(state, seconds).filter((event) => event.type === 'shot' && Math.abs(event.x - state.width / 2) < 7);
    for (const seconds of [3, 10, 10]) expect(shotsIn(seconds).length).toBeGreaterThan(5);
    run(state, 37);
    expect(rules.outcome(state)).toBeDefined();
  },
);

test('the targets of a goal are the known buildings of its kind', () => {
  expect(targetsOf(mission(3)).map(({ kind }) => kind)).toEqual(Array(4).fill('outpost'));
  expect(targetsOf(mission(5))).toEqual([]);
});

test.each([1, 2, 3])('a battle with seed %i is fought to its end', (seed) => {
  const state = rules.start({ mode: 'battle', vehicles: 100 }, seed);
  run(state, 15 * 60);
  expect(rules.outcome(state)).toBeDefined();
});

describe('saves', () => {
  test.each<[Options, number]>([
    [{ mode: 'battle', vehicles: 300 }, 20],
    [{ mode: 'skirmish', strength: 'hard', autopilot: 'hard' }, 235],
    [{ mode: 'mission', mission: 5, autopilot: 'hard' }, 240],
  ])('in the middle of %o change nothing', (options, seconds) => {
    const straight = rules.start(options, 5);
    run(straight, seconds);
    run(straight, 300, () => straight.projectiles.length > 1);
    expect(straight.projectiles.length).toBeGreaterThan(1);
    let resumed = load(stored(straight));
    for (let round = 0; round < 8; round++) {
      expect(JSON.stringify(run(resumed, 7.35))).toBe(JSON.stringify(run(straight, 7.35)));
      resumed = load(stored(resumed));
    }
    expect(resumed.vehicles).toEqual(straight.vehicles);
    expect(stored(resumed)).toEqual(stored(straight));
  });

  test('share nothing with the game that goes on', () => {
    const state = mission(4);
    const saved = save(state);
    const text = JSON.stringify(saved);
    run(state, 30);
    run(load(saved), 30);
    expect(JSON.stringify(saved)).toBe(text);
  });

  test.each([
    { width: 1e9 },
    { ground: [0, 5] },
    { houses: [] },
    { vehicles: [[1, 2]] },
    { buildings: [{}] },
  ])('with %j are refused', (damage) => {
    expect(() => load({ ...(stored(mission(1)) as object), ...damage })).toThrow(Error);
  });
});

test('no actions break the rules, and a refused one changes nothing', () => {
  const id = fc.integer({ min: 1, max: 60 });
  const ids = fc.array(id, { maxLength: 30, size: 'max' });
  const place = fc.oneof(fc.integer({ min: 24, max: 48 }), fc.nat(80));
  const action = fc.oneof(
    fc.record({ type: fc.constantFrom('move', 'attack-move', 'harvest'), ids, x: place, y: place }),
    fc.record({ type: fc.constantFrom('attack', 'unload'), ids, target: id }),
    fc.record({ type: fc.constant('stop'), ids }),
    fc.record({ type: fc.constantFrom('build', 'build', 'cancel'), kind: fc.constantFrom(...KINDS) }),
    fc.record({ type: fc.constantFrom('place', 'place', 'rally'), x: place, y: place }),
    fc.record({ type: fc.constantFrom('repair', 'sell'), id }),
  ) satisfies fc.Arbitrary<Action>;
  fc.assert(
    fc.property(fc.array(fc.tuple(action, fc.nat(6 * HZ)), { minLength: 40, maxLength: 60 }), (steps) => {
      const state = mission(4);
      const opening = accounts(state);
      for (const [step, ticks] of steps) {
        const before = JSON.stringify(stored(state));
        const isAccepted = act(state, v.parse(rules.schemas.action, step));
        expect(isAccepted || JSON.stringify(stored(state)) === before).toBe(true);
        run(state, ticks / HZ);
      }
      expect(accounts(state)).toEqual(opening);
      expect(state.houses.every(({ credits }) => credits >= 0)).toBe(true);
      expect(state.vehicles.every(({ x, y }) => isOpen(state, x, y))).toBe(true);
    }),
    { numRuns: 12 },
  );
});
