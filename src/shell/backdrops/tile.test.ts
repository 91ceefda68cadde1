import { expect, test } from 'vitest';
import { traceTile } from './tile.ts';
import { tiles } from './tiles.ts';

test('neighbours of one tone become one run, and the workspace’s own colour is left out', () => {
  const paths = traceTile({ width: 5, height: 1, toneAt: (x) => [1, 1, 0, -9, 1][x]! });
  expect([...paths]).toEqual([
    [1, 'M0 0H2v1H0zM4 0H5v1H4z'],
    [-4, 'M3 0H4v1H3z'],
  ]);
});

test('a half tone inks half of the pixels', () => {
  const paths = traceTile({ width: 4, height: 4, toneAt: () => 0.5 });
  expect(paths.get(1)!.match(/M/g)).toHaveLength(8);
});

test.each(Object.entries(tiles).filter(([name]) => name !== 'plain'))(
  '%s has several tones, and its dither repeats without a seam',
  (_, tile) => {
    const tones = [...traceTile(tile).keys()];
    expect(tones.length).toBeGreaterThan(1);
    expect(tones.every(Number.isInteger)).toBe(true);
    expect([tile.width % 4, tile.height % 4]).toEqual([0, 0]);
  },
);
