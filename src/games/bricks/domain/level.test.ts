import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { problemsFoundBy } from '../../../../tests/support/levels.ts';
import { ignoreEvent } from '../../../engine/core/index.ts';
import { HZ } from './field.ts';
import { rules } from './game.ts';
import { parseLevel } from './level.ts';
import { builtInLevels } from './levels.ts';
import { pilot } from './pilot.ts';

const problemsOf = problemsFoundBy(parseLevel);

test('leading spaces count, and rows may differ in length', () => {
  expect(parseLevel('; Steps\n; Mind them.\n  1\n\n S G9\n0')).toEqual({
    title: 'Steps',
    hint: 'Mind them.',
    rows: ['..1..', '.....', '.S.G9', '0....'],
    width: 5,
    height: 4,
  });
});

test('a file as an editor may save it is the same level', () => {
  expect(parseLevel('\uFEFF; A\r\n\r\n  1s  \r\ng\r\n\r\n')).toEqual(parseLevel('; A\n  1S\nG'));
});

test('all problems are reported, with their places', () => {
  expect(problemsOf('; Bad\nGx\n\tG')).toMatchObject([
    { code: 'unknown-symbol', line: 2, column: 2 },
    { code: 'unknown-symbol', line: 3, column: 1 },
    { code: 'no-bricks' },
  ]);
  expect(problemsOf('1'.repeat(21))).toMatchObject([{ code: 'too-wide', line: 1, column: 21 }]);
  expect(problemsOf('1\n'.repeat(25))).toMatchObject([{ code: 'too-tall', line: 25 }]);
});

test('any text is refused with its problems, or can be played', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'1sG. ;\n\rc'.split('')), size: 'medium' }),
  );
  fc.assert(
    fc.property(texts, (text) => {
      expect(
        problemsOf(text).length > 0 || rules.start({ pace: 100, levels: [text] }, 1).bricksLeft > 0,
      ).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describe.each(builtInLevels.map((text) => ({ text, title: parseLevel(text).title })))(
  '$title',
  ({ text }) => {
    test.each([1, 2])(
      'is cleared by the pilot in four minutes, the last five bricks in 15 s (seed %i)',
      (seed) => {
        const state = rules.start({ pace: 100, levels: [text] }, seed);
        let lastFive = 0;
        for (let ticks = 0; ticks < 240 * HZ && !rules.outcome(state); ticks++) {
          for (const action of pilot(state)) rules.apply(state, action, ignoreEvent);
          rules.realtime!.tick(state, ignoreEvent);
          if (state.bricksLeft <= 5) lastFive++;
        }
        expect(rules.outcome(state)?.won).toBe(true);
        expect(lastFive / HZ).toBeLessThan(15);
      },
    );
  },
);
