import { expect, test } from 'vitest';
import measured from './fixtures/motif-colours.json';
import { contrast, motifColors } from './motif.ts';
import { palettes } from './palettes.ts';
import { paletteTokens } from './tokens.ts';

test('every shade equals what libXm 2.3.8 computes', () => {
  expect(measured).toHaveLength(200);
  expect(measured.map(({ background }) => ({ background, ...motifColors(background) }))).toEqual(measured);
});

test('anything but #rrggbb is refused', () => {
  expect(() => motifColors('red')).toThrow('Not a #rrggbb colour: red');
});

test.each(Object.entries(palettes))('text in %s has a contrast of at least 4.5', (_name, palette) => {
  const tokens = paletteTokens(palette, false);
  for (let set = 1; set <= 8; set++) {
    const shade = (name) => tokens[`--cde-${set}-${name}`];
    expect(contrast(shade('face'), shade('text'))).toBeGreaterThanOrEqual(4.5);
    expect(contrast(shade('select'), shade('select-text'))).toBeGreaterThanOrEqual(4.5);
  }
});

test("classic text is Motif's own choice", () => {
  expect(paletteTokens(palettes.default, true)['--cde-1-text']).toBe('#ffffff');
  expect(paletteTokens(palettes.default, false)['--cde-1-text']).toBe('#000000');
});
