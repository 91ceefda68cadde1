import * as v from 'valibot';
import { expect, test } from 'vitest';
import { orderMove } from './orders.ts';
import data from './roster.json';
import { BEATS, FIGHTER_KINDS, roster, rosterSchema, specs, type FighterKind } from './roster.ts';
import { drawMap, run, world } from './testing/world.ts';
import { vehiclesOf } from './entities.ts';

const LETTERS = { scout: 'C', tank: 'T', launcher: 'L' };

function duel(kinds: [FighterKind, FighterKind], credits: number) {
  const state = world(
    drawMap(50, 24, (x, y) => {
      const house = x < 25 ? 0 : 1;
      const rank = (house === 0 ? 14 - x : x - 34) / 2;
      const isPlace = y >= 7 && y < 17 && rank >= 0 && Number.isInteger(rank);
      return (
        isPlace &&
        rank * 10 + y - 7 < credits / specs[kinds[house]].cost &&
        `${LETTERS[kinds[house]]}${house + 1}`
      );
    }),
  );
  orderMove(state, vehiclesOf(state, 0), { x: 35, y: 9 }, 'attack-move');
  orderMove(state, vehiclesOf(state, 1), { x: 13, y: 9 }, 'attack-move');
  run(state, 120);
  return state.winner;
}

const duels = FIGHTER_KINDS.flatMap((kind) =>
  [900, 2700, 9000].map((credits) => [kind, BEATS[kind], credits] as const),
);

test.each(duels)('%s beats %s for %i credits, from either side', (kind, prey, credits) => {
  expect(duel([kind, prey], credits)).toBe(0);
  expect(duel([prey, kind], credits)).toBe(1);
});

test('each fighter is beaten by another', () => {
  expect(Object.values(BEATS).toSorted()).toEqual(FIGHTER_KINDS.toSorted());
});

test('everything can see as far as it shoots, and only the launcher outranges a turret', () => {
  for (const { sight, weapon } of Object.values(specs)) expect(sight).toBeGreaterThan(weapon?.range ?? 0);
  const { range } = roster.buildings.turret.weapon!;
  expect(FIGHTER_KINDS.filter((kind) => specs[kind].weapon!.range > range)).toEqual(['launcher']);
});

test.each([{ cost: -1 }, { speed: 50 }, { needs: ['barracks'] }, { helth: 1 }])(
  'a data file with %o is refused',
  (fault) => {
    const faulty = { ...data, vehicles: { ...data.vehicles, tank: { ...data.vehicles.tank, ...fault } } };
    expect(v.is(rosterSchema, faulty)).toBe(false);
  },
);
