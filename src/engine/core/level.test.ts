import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactlyOne, LevelError, readLevel } from './level.ts';

const maze = { symbols: '#.S', maxColumns: 8, maxRows: 4, check: (grid) => exactlyOne(grid, 'S', 'start') };
const clean = '; A maze\n###\n#S.\n; a note\n###\n';

function outcome(text, format = maze) {
  try {
    const { title, rows } = readLevel(text, format);
    return { title, rows };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return error.problems.map(({ code, line, column }) => (line ? `${line}:${column} ${code}` : code));
  }
}

test.each([
  ['clean', clean],
  ['with CRLF', clean.replaceAll('\n', '\r\n')],
  ['with CR', clean.replaceAll('\n', '\r')],
  ['with a BOM', `\uFEFF${clean}`],
  ['with trailing spaces', clean.replaceAll('\n', ' \t\n')],
  ['with blank lines around it', `\n \n${clean.replace('maze\n', 'maze\n\n')}\n\n`],
  ['without its last newline', clean.trimEnd()],
  ['in lower case', clean.replace('S', 's')],
])('a file %s gives the same level', (_form, text) => {
  expect(outcome(text)).toEqual({ title: 'A maze', rows: ['###', '#S.', '###'] });
});

test('all problems are reported at once, at their place in the file', () => {
  expect(outcome('; Bad\n\n##\nS?S\n; note\n#ß#\n')).toEqual([
    '3:3 unequal-row',
    '4:2 unknown-symbol',
    '4:3 second-start',
    '6:2 unknown-symbol',
  ]);
  expect(outcome('##\n\n##')).toEqual(['2:1 blank-row', 'missing-start']);
  expect(outcome('; Only a title\n')).toEqual(['empty']);
});

test.each(['utf16le', 'latin1'])('a file in %s is refused for its encoding', (encoding) => {
  expect(outcome(Buffer.from(`\uFEFF; Höhle\n${clean}`, encoding).toString())).toEqual(['not-utf-8']);
});

test('with padding, leading spaces count and rows may differ', () => {
  const format = { symbols: '# ', padding: ' ', maxColumns: 8, maxRows: 4 };
  expect(outcome('  #\n\n#', format).rows).toEqual(['  #', '   ', '#  ']);
});

test('a level past a limit is refused for that alone', () => {
  expect(outcome('?'.repeat(9))).toEqual(['1:9 too-wide']);
  expect(outcome('?\n'.repeat(5))).toEqual(['5:1 too-tall']);
  expect(outcome(`;${'ä'.repeat(600_000)}\nS`)).toEqual(['too-large']);
  expect(outcome(`${'; a\n'.repeat(200_000)}?`)).toEqual(['6667:1 long-comments']);
});

test('any text gives a level or a LevelError', () => {
  const likely = fc.string({
    unit: fc.constantFrom(...'##..Ss;\n\n\r '.split(''), '😀', '\uFEFF'),
    maxLength: 20,
  });
  fc.assert(
    fc.property(fc.oneof(likely, fc.string({ unit: 'binary' })), (text) => {
      const result = outcome(text);
      const isSound = result.rows?.every(
        (row) => row.length === result.rows[0].length && /^[#.S]+$/.test(row),
      );
      expect(isSound ?? result.length > 0).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
