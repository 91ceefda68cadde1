import { expect, test } from 'vitest';
import { addVehicle, remove } from '../entities.ts';
import { distance, rules, vehiclesOf, type State } from '../index.ts';
import { all, drawMap, run, world } from '../testing/world.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function skirmish(strength: 'easy' | 'normal' | 'hard', seconds: number) {
  const state = rules.start({ mode: 'skirmish', strength }, 3);
  run(state, seconds);
  return state;
}

test.each([
  [0, 'hard', 'easy'],
  [1, 'easy', 'hard'],
] as const)(
  'as house %i, the strong computer beats the weak one in at least 8 of 10 seeds',
  (strong, autopilot, strength) => {
    const wins = SEEDS.filter((seed) => {
      const state = rules.start({ mode: 'skirmish', strength, autopilot }, seed);
      run(state, 20 * 60);
      return state.winner === strong;
    });
    expect(wins.length).toBeGreaterThanOrEqual(8);
  },
);

test('it builds a base that has power and an income, and rebuilds what it loses', () => {
  const state = skirmish('normal', 200);
  expect(state.houses[1].ledger.refined).toBeGreaterThan(3000);
  remove(state, all(state, 1, 'factory')[0]!);
  run(state, 40);
  expect(all(state, 1, 'factory')).toHaveLength(1);
});

test('it drives intruders from its base', () => {
  const state = skirmish('easy', 200);
  const { x, y } = all(state, 1, 'harvester')[0]!;
  const intruder = addVehicle(state, 0, 'tank', { x, y });
  run(state, 40);
  expect(intruder.health).toBeLessThanOrEqual(0);
});

test('its waves grow', () => {
  const state = skirmish('easy', 1);
  const mind = state.houses[1].mind!;
  const sizes = [1, 2, 3].map((wave) => {
    run(state, 600, () => mind.waves === wave);
    const raiders = vehiclesOf(state, 1).filter(({ id }) => mind.raiders.includes(id));
    for (const raider of raiders) remove(state, raider);
    return raiders.length;
  });
  expect(sizes).toEqual([3, 4, 5]);
});

function frontier(guardedRow: number) {
  return world(
    `; computer: easy\n; peace: 1\n; allow: none\n${drawMap(60, 40, (x, y) => {
      if (x === 4) return y === 3 || y === 35 ? 'P1' : '=';
      if (x === 8) return Math.abs(y - guardedRow) <= 1 ? 'G1' : '=';
      if (x === 54) return y === 19 ? 'F2' : '=';
      return x === 50 && y >= 18 && y <= 20 ? 'T2' : '=';
    })}`,
  );
}

function goalOfRaid(state: State) {
  run(state, 3);
  const { goalX, goalY } = vehiclesOf(state, 1)[0]!;
  return { x: goalX, y: goalY };
}

test.each([
  [3, 35],
  [35, 3],
])('with turrets known in row %i it attacks in row %i', (guardedRow, openRow) => {
  const state = frontier(guardedRow);
  state.houses[1].known = state.buildings.filter(({ house }) => house === 0).map((each) => ({ ...each }));
  expect(distance(goalOfRaid(state), { x: 5, y: openRow + 1 })).toBeLessThan(4);
});

test('what it has not seen makes no difference to it', () => {
  const states = [frontier(3), frontier(3)];
  for (const turret of all(states[1]!, 0, 'turret')) remove(states[1]!, turret);
  const [first, second] = states.map((state) => {
    run(state, 12);
    return [vehiclesOf(state, 1).map(({ x, y }) => [x, y]), state.houses[1].mind!.waves];
  });
  expect(first).toEqual(second);
  expect(first![1]).toBe(1);
});
