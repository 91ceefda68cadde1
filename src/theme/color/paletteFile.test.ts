import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPalette, PaletteError, parsePalette } from './paletteFile.ts';
import { palettes } from './palettes.ts';

const clean = formatPalette(palettes.lagoon);

function outcome(text) {
  try {
    return parsePalette(text);
  } catch (error) {
    if (error instanceof PaletteError) return `${error.code} ${error.line}`;
    throw error;
  }
}

test.each([
  ['clean', clean],
  ['with CRLF and a BOM', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
  ['in upper case', clean.toUpperCase()],
  ['with blank lines and spaces', `\n${clean.replaceAll('\n', ' \n\n')}`],
  ['with a title and notes', `! Lagoon\n${clean}! Notes\nanything`],
])('a file %s gives the same palette', (_form, text) => {
  expect(parsePalette(text)).toEqual(palettes.lagoon);
});

test('colours are read as X reads them', () => {
  const text = '#f00\n#123456\n#123456789\n#12ff34ff56ff\nBlack\nWHITE\n#000\n#fff';
  expect(parsePalette(text).join(' ')).toBe(
    '#f00000 #123456 #124578 #123456 #000000 #ffffff #000000 #f0f0f0',
  );
});

test('names have the values that X gives them', () => {
  const text = 'SteelBlue\nlight slate grey\nGray\ngreen\nmaroon\ngrey0\ngray75\nGray100';
  expect(parsePalette(text).join(' ')).toBe(
    '#4682b4 #778899 #bebebe #00ff00 #b03060 #000000 #bfbfbf #ffffff',
  );
  expect(['gray101', 'constructor'].map(outcome)).toEqual(['bad-color 1', 'bad-color 1']);
});

test('a bad file names its line', () => {
  expect(outcome('#fff\n\n#ggg')).toBe('bad-color 3');
  expect(outcome(Buffer.from(`\uFEFF${clean}`, 'utf16le').toString())).toBe('not-utf-8 1');
  expect(outcome('#fff\n#fff\n')).toBe('too-few 3');
  expect(outcome(`${clean}#fff`)).toBe('too-many 9');
  expect(outcome(' '.repeat(70_000))).toBe('too-large 1');
});

test('any text gives eight colours or a PaletteError', () => {
  const line = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom('#abc', 'white', '', '! note') },
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 24, size: 'max' }), (lines) => {
      expect(String(outcome(lines.join('\n')))).toMatch(/^(#[\da-f]{6},?){8}$|^[a-z8-]+ \d+$/);
    }),
  );
});
