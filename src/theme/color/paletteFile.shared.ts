import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatPalette, parsePalette } from './paletteFile.ts';

const FOLDER = '../shared/cde/palettes';
const names = readdirSync(FOLDER).filter((name) => name.endsWith('.dp'));

/** CDE's own files hold sixteen bits a channel, or one of two names. */
function colorOf(line: string): string {
  return { Black: '#000000', White: '#ffffff' }[line] ?? line.replace(/(\w\w)\w\w/g, '$1');
}

test('all of the palettes of CDE are here', () => {
  expect(names).toHaveLength(41);
});

describe.each(names)('%s', (name) => {
  const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
  const colors = text.trimEnd().split('\n').map(colorOf);

  test.each([
    ['as it is', text],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['in upper case', text.toUpperCase()],
    ['with blank lines', `\n${text.replaceAll('\n', '\n \n\n')}`],
    [
      'with all three, a BOM and no last newline',
      `\uFEFF${text.toUpperCase().trim().replaceAll('\n', '\r\n\r\n')}`,
    ],
  ])('imports %s', (_, variant) => {
    expect(parsePalette(variant)).toEqual(colors);
  });

  test('survives export and import', () => {
    expect(parsePalette(formatPalette(parsePalette(text)))).toEqual(colors);
  });
});
