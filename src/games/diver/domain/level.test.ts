import fc from 'fast-check';
import { expect, test } from 'vitest';
import { problemsFoundBy } from '../../../../tests/support/levels.ts';
import { parseLevel } from './level.ts';

const problemsOf = problemsFoundBy(parseLevel);

test('reads the title, the hint, the boat and the pearls', () => {
  expect(parseLevel('; Reef\n; Mind the shark\n#D.P\nPH.#')).toMatchObject({
    title: 'Reef',
    hint: 'Mind the shark',
    width: 4,
    height: 2,
    boat: { x: 1, y: 0 },
    pearls: 2,
  });
});

test('a file as an editor saves it gives the same level', () => {
  expect(parseLevel('\uFEFF; Reef\r\n\r\nd.p  \r\n.hv\r\n\r\n')).toEqual(parseLevel('; Reef\nD.P\n.HV'));
});

test.each([
  ['D.P\n..\n...', { code: 'unequal-row', line: 2, column: 3 }],
  ['D?P', { code: 'unknown-symbol', line: 1, column: 2 }],
  ['..P', { code: 'missing-start' }],
  ['D.P\n.D.', { code: 'second-start', line: 2, column: 2 }],
  ['D..', { code: 'no-pearl' }],
  ['; Only across a corner\nDP#\n.#P', { code: 'unreachable-pearl', line: 3, column: 3 }],
  [`DP${'.'.repeat(199)}`, { code: 'too-wide' }],
  [`D\n${'P\n'.repeat(200)}`, { code: 'too-tall' }],
])('refuses a faulty level (%#)', (text, problem) => {
  expect(problemsOf(text)).toMatchObject([problem]);
});

test('reports all problems at once', () => {
  expect(problemsOf('D?#P\nD.##').map(({ code }) => code)).toEqual([
    'unknown-symbol',
    'unreachable-pearl',
    'second-start',
  ]);
});

test('takes 200 by 200 cells', () => {
  const rows = [`D${'P'.repeat(199)}`, ...Array<string>(199).fill('HV.P'.repeat(50))];
  expect(parseLevel(rows.join('\n'))).toMatchObject({ width: 200, height: 200 });
});

test('any text gives a level or a LevelError that names a problem', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'##..PPDHVp; \n\n\r\tß'.split(''), '🦈') });
  fc.assert(
    fc.property(fc.oneof(likely, fc.string({ unit: 'binary' })), (text) => {
      expect(problemsOf(text).length > 0 || parseLevel(text).pearls > 0).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
