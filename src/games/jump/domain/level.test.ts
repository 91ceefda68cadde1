import fc from 'fast-check';
import { expect, test } from 'vitest';
import { problemsFoundBy } from '../../../../tests/support/levels.ts';
import { parseLevel } from './level.ts';
import { boxAt } from './movers.ts';

const problemsOf = problemsFoundBy(parseLevel);

test('spaces are air, and short rows are filled with it', () => {
  expect(parseLevel('; Hill\n; Run\n  o\n\n s\n####')).toMatchObject({
    title: 'Hill',
    hint: 'Run',
    rows: ['..O.', '....', '.S..', '####'],
    start: { x: 1, y: 2 },
  });
});

test.each([
  ['..\n##', { code: 'missing-start' }],
  ['S.S', { code: 'second-start', line: 1, column: 3 }],
  ['S\n#?', { code: 'unknown-symbol', line: 2, column: 2 }],
  [`S${'.'.repeat(2000)}`, { code: 'too-wide' }],
  [`S${'\n#'.repeat(100)}`, { code: 'too-tall' }],
  [`S${'B'.repeat(501)}`, { code: 'too-many-movers', column: 502 }],
])('refuses a faulty level (%#)', (text, problem) => {
  expect(problemsOf(text)).toMatchObject([problem]);
});

test.each([
  ['a beetle turns at a wall and at a drop', 'S#..B..\n######.', 'x', [2, 5]],
  ['a beetle turns at spikes and checkpoints', 'S^.B.C.\n#######', 'x', [2, 4]],
  ['a wasp follows its track', 'S.-W--.', 'x', [2, 5]],
  ['a wasp without a track hovers', 'S.W.', 'x', [2, 2]],
  ['a lift follows its track', 'S.\n.|\n.M\n.|', 'y', [1, 3]],
] as const)('%s', (_, text, axis, ends) => {
  const { enemies, platforms } = parseLevel(text);
  const mover = [...enemies, ...platforms][0]!;
  const cells = Array.from({ length: 600 }, (_, ticks) => Math.floor(boxAt(mover, ticks)[axis] / 16));
  expect([Math.min(...cells), Math.max(...cells)]).toEqual(ends);
});

test('any text gives a level or a LevelError that names a problem', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'##..=^v!oCSBWM-|; \n\n\r\tß'.split(''), '🦊') });
  fc.assert(
    fc.property(fc.oneof(likely, fc.string({ unit: 'binary' })), (text) => {
      expect(problemsOf(text).length || parseLevel(text).width).toBeGreaterThan(0);
    }),
    { numRuns: 2000 },
  );
});
