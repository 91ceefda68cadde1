import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toHex } from '../../../theme/color/motif.ts';
import { formatPalette, palettes } from '../../../theme/index.ts';
import { MAX_NAME_LENGTH } from '../../style.ts';
import { BASE_SET, derivePalette } from './derivePalette.ts';
import { colorOf, hslOf } from './hsl.ts';
import {
  colorsOf,
  mergedPalettes,
  shelfOf,
  themeOf,
  withColor,
  withoutChosen,
  withPalette,
} from './paletteShelf.ts';
import { readPaletteFile } from './readPaletteFile.ts';

const anyColor = fc.array(fc.nat(255), { minLength: 3, maxLength: 3 }).map(toHex);
const forEveryColor = (check: (color: string) => unknown) =>
  fc.assert(
    fc.property(anyColor, (color) => void check(color)),
    { seed: 1, numRuns: 500 },
  );

describe('hue, saturation and lightness', () => {
  test('are those of CSS', () => {
    expect(hslOf('#ff0000')).toEqual([0, 100, 50]);
    expect(hslOf('#336699').map(Math.round)).toEqual([210, 50, 40]);
    expect(colorOf([300, 100, 25])).toBe('#800080');
  });

  test('give every colour back', () => {
    forEveryColor((color) => expect(colorOf(hslOf(color))).toBe(color));
  });
});

describe('a derived palette', () => {
  test('is eight colours, with the given one on the first workspace', () => {
    forEveryColor((color) => {
      const palette = derivePalette(color);
      expect(palette.join('')).toMatch(/^(#[\da-f]{6}){8}$/);
      expect(palette[BASE_SET]).toBe(color);
    });
  });

  test('has an active frame that stands out from the others', () => {
    forEveryColor((color) => {
      const [active, inactive] = derivePalette(color).map(hslOf);
      expect(active![1] - inactive![1]).toBeGreaterThan(40);
    });
  });

  test('is dark for a dark colour and light for a light one', () => {
    expect(hslOf(derivePalette('#102030')[4]!)[2]).toBeLessThan(30);
    expect(hslOf(derivePalette('#80a0c0')[4]!)[2]).toBeGreaterThan(70);
  });
});

describe('the shelf', () => {
  const moss = shelfOf('moss', [], 'Custom');
  const names = (shelf: typeof moss) => shelf.own.map(({ name }) => name);

  test('finds the colours in use, or makes room for them', () => {
    const colors = derivePalette('#336699');
    expect(themeOf(shelfOf(palettes.honey, [], 'Custom'))).toBe('honey');
    expect(names(shelfOf([...colors], [{ name: 'Sea', colors }], 'Custom'))).toEqual(['Sea']);
    expect(shelfOf(colors, [], 'Custom').own).toEqual([{ name: 'Custom', colors }]);
  });

  test('copies a built-in palette on the first edit, and changes the copy on the next', () => {
    const edited = withColor(withColor(moss, 0, '#111111', 'Custom'), 7, '#777777', 'Custom');
    expect(names(edited)).toEqual(['Custom']);
    expect(colorsOf(edited)).toEqual(['#111111', ...palettes.moss.slice(1, 7), '#777777']);
  });

  test('numbers a name that is taken, but takes the same palette only once', () => {
    const one = withPalette(moss, 'Sea', palettes.lagoon);
    expect(names(withPalette(one, 'Sea', palettes.lagoon))).toEqual(['Sea']);
    expect(names(withPalette(one, 'Sea', palettes.glacier))).toEqual(['Sea', 'Sea 2']);
  });

  test('shortens a long name so that its number fits', () => {
    const long = 'x'.repeat(200);
    const both = withPalette(withPalette(moss, long, palettes.lagoon), long, palettes.glacier);
    expect(names(both)).toEqual(['x'.repeat(MAX_NAME_LENGTH), `${'x'.repeat(MAX_NAME_LENGTH - 2)} 2`]);
  });

  test('keeps an own palette apart from the built-in one of that name', () => {
    expect(colorsOf(withPalette(moss, 'honey', palettes.ember))).toEqual(palettes.ember);
  });

  test('deletes only own palettes', () => {
    expect(withoutChosen(moss)).toBe(moss);
    expect(withoutChosen(withPalette(moss, 'Sea', palettes.lagoon))).toEqual({ own: [], chosen: 'default' });
  });

  test('keeps what another tab has added, and does not bring back what was deleted', () => {
    const [deleted, added, theirs] = ['deleted', 'added', 'theirs'].map((name) => ({
      name,
      colors: palettes.moss,
    }));
    expect(mergedPalettes([deleted!], [added!], [deleted!, theirs!])).toEqual([theirs, added]);
  });

  test("undoes no other tab's edit, and keeps both of two palettes that got one name", () => {
    const [old, mine, theirs] = [palettes.moss, palettes.ember, palettes.honey].map((colors) => ({
      name: 'Custom',
      colors,
    }));
    expect(mergedPalettes([old!], [mine!], [old!])).toEqual([mine]);
    expect(mergedPalettes([old!], [old!], [theirs!])).toEqual([theirs]);
    expect(mergedPalettes([], [mine!], [theirs!])).toEqual([theirs, { ...mine, name: 'Custom 2' }]);
  });
});

describe('a palette file', () => {
  test('gives its name to the palette', async () => {
    const file = new File([formatPalette(palettes.moss)], 'Old.Forest.DP');
    expect(await readPaletteFile(file)).toEqual({ name: 'Old.Forest', colors: palettes.moss });
  });

  test.each([
    ['#fff\n\nmauvish\n', { key: 'import.bad-color', values: { line: '3' } }],
    ['#fff\n'.repeat(7), { key: 'import.too-few', values: { line: '8' } }],
    ['#fff\n'.repeat(9), { key: 'import.too-many', values: { line: '9' } }],
    ['\n'.repeat(64_001), { key: 'import.too-large', values: { limit: 64 } }],
  ])('that is bad tells why (%#)', async (text, refusal) => {
    expect(await readPaletteFile(new File([text], 'Bad.dp'))).toEqual(refusal);
  });
});
