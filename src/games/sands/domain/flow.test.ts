import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addBuilding, remove } from './entities.ts';
import { costFrom, fieldTo, wayFrom } from './flow.ts';
import { regionsOf, STEP_X, STEP_Y } from './passages.ts';
import { cellAt, cellMiddle, isOpen } from './terrain.ts';
import { drawMap, world } from './testing/world.ts';

const SIDE = 12;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
const anyCell = fc.constantFrom(...CELLS);
const anyRubble = fc
  .array(fc.constantFrom('.', '.', '~', '#'), { minLength: CELLS.length, maxLength: CELLS.length })
  .map((ground) => drawMap(SIDE, SIDE, (x, y) => (x === 0 && y < 2 ? `H${y + 1}` : ground[y * SIDE + x]!)));

test('exits lead to open cells and cut no corner, also after building and clearing', () => {
  fc.assert(
    fc.property(anyRubble, fc.nat(SIDE - 4), fc.nat(SIDE - 2), (map, left, top) => {
      const state = world(map);
      addBuilding(state, 0, 'silo', { x: left, y: top });
      remove(state, addBuilding(state, 0, 'silo', { x: left + 2, y: top }));
      const expected = CELLS.map((cell) => {
        const { x, y } = cellMiddle(state, cell);
        return STEP_X.reduce((exits, dx, direction) => {
          const isFree = [x, x + dx].every((column) =>
            [y, y + STEP_Y[direction]!].every((row) => isOpen(state, column, row)),
          );
          return exits | (Number(isFree) << direction);
        }, 0);
      });
      expect([...state.cache.exits]).toEqual(expected);
    }),
  );
});

test('a field gives the same ways whoever asked first, and reaches exactly its region', () => {
  fc.assert(
    fc.property(anyRubble, anyCell, anyCell, anyCell, (map, goal, asker, start) => {
      const [state, other] = [world(map), world(map)];
      const regions = regionsOf(state);
      fc.pre(regions[goal] !== 0);
      const searched = fieldTo(state, goal, cellMiddle(state, asker));
      expect(CELLS.map((cell) => costFrom(state, searched, cell) < Infinity)).toEqual(
        CELLS.map((cell) => regions[cell] === regions[goal]),
      );
      const fresh = fieldTo(other, goal, cellMiddle(other, start));
      expect(wayFrom(other, fresh, start, Infinity)).toEqual(wayFrom(state, searched, start, Infinity));
      expect(costFrom(other, fresh, start)).toBe(costFrom(state, searched, start));
    }),
    { numRuns: 300 },
  );
});

test('a search keeps to the ground between the goal and whoever asks', () => {
  const state = world(drawMap(100, 100, (x, y) => x === 0 && y < 2 && `H${y + 1}`));
  const field = fieldTo(state, cellAt(state, 50, 50), { x: 10, y: 45 });
  expect(wayFrom(state, field, cellAt(state, 10, 45), Infinity)).toHaveLength(40);
  expect(field.costs.filter(Boolean).length).toBeLessThan(500);
});
