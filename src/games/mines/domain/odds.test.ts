import fc from 'fast-check';
import { expect, it } from 'vitest';
import { play, rows } from '../boards.test-support.ts';
import { probabilities } from '../rules.ts';
import { isNumber, sizeOf, type Field } from './field.ts';
import { rules } from './game.ts';
import { gridOf } from './grid.ts';

/** Tries every way to put the mines under the covers. */
function bruteForce(field: Field, mines: number) {
  const signs = field.join('').split('');
  const grid = gridOf(sizeOf(field));
  const covered = [...signs.keys()].filter((cell) => !isNumber(signs[cell]!));
  const hits = signs.map(() => 0);
  let layouts = 0;
  const place = (layout: number[], from: number) => {
    if (layout.length < mines) {
      for (let index = from; index < covered.length; index++) place([...layout, covered[index]!], index + 1);
      return;
    }
    const numbers = grid.numbers(layout);
    if (signs.some((sign, cell) => isNumber(sign) && Number(sign) !== numbers[cell])) return;
    layouts++;
    for (const mine of layout) hits[mine]!++;
  };
  place([], 0);
  return hits.map((count) => count / layouts);
}

const sum = (odds: Float64Array) => odds.reduce((total, chance) => total + chance, 0);

it('weighs a layout by the ways to place the other mines', () => {
  // Either one mine between the numbers and one of three elsewhere, or two beside them and none elsewhere.
  const odds = probabilities(rows('#1#1####'), 2)!;
  expect([...odds].map((chance) => Math.round(chance * 100))).toEqual([25, 0, 75, 0, 25, 25, 25, 25]);
});

it('equals brute force on small boards, whatever is flagged', () => {
  const cells = (most: number) => fc.uniqueArray(fc.nat(19), { minLength: 1, maxLength: most });
  fc.assert(
    fc.property(fc.constantFrom(1, 2, 4, 5, 10), cells(6), cells(12), (width, layout, open) => {
      const numbers = gridOf({ width, height: 20 / width }).numbers(layout);
      const signs = Array.from(numbers, (number, cell) =>
        open.includes(cell) && !layout.includes(cell) ? number : '##F?'[cell % 4],
      );
      const field = signs.join('').match(new RegExp(`.{${width}}`, 'g'))!;
      const odds = probabilities(field, layout.length)!;
      for (const [cell, chance] of bruteForce(field, layout.length).entries()) {
        expect(odds[cell]).toBeCloseTo(chance, 12);
        expect([odds[cell] === 0, odds[cell] === 1]).toEqual([chance === 0, chance === 1]);
      }
    }),
    { numRuns: 300 },
  );
});

it('adds up to the mine count on the largest board, with hundreds of regions', () => {
  let state = play(rules.start({ width: 200, height: 200, mines: 8000, fair: false }, 1), 'open', 0);
  for (let cell = 0; cell < 40_000; cell += 37) {
    if (state.board!.ground[cell] !== '*') state = play(state, 'open', cell);
  }
  expect(sum(probabilities(state.field, 8000)!)).toBeCloseTo(8000, 5);
});

it('gives up on a lattice of numbers that is too tangled to count', () => {
  const lattice = Array.from({ length: 41 }, (_, y) => (y % 2 ? `${'#3'.repeat(20)}#` : '#'.repeat(41)));
  expect(probabilities(lattice, 480)).toBeUndefined();
});

it('refuses a field with rows of unequal length', () => {
  expect(() => probabilities(['1#', '#'], 1)).toThrow('Row 2');
});
