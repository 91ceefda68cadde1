import { expect, test } from 'vitest';
import { cornerFor, glidingSharks, middleOfCell, signpost, TILE } from './camera.ts';
import { parseLevel } from './domain/level.ts';

const VIEW = { width: 10 * TILE, height: 10 * TILE };

test('the view follows the diver through a large cave and stops at its edges', () => {
  const level = parseLevel([`D${'P'.repeat(39)}`, ...Array<string>(39).fill('.'.repeat(40))].join('\n'));
  const cornerAt = (x: number, y: number) => cornerFor(level, middleOfCell({ x, y }), VIEW);
  expect(cornerAt(0, 0)).toEqual({ x: 0, y: -TILE });
  expect(cornerAt(20, 20)).toEqual({ x: 15.5 * TILE, y: 15.5 * TILE });
  expect(cornerAt(39, 39)).toEqual({ x: 30 * TILE, y: 30 * TILE });
});

test('a small cave stands in the middle', () => {
  expect(cornerFor(parseLevel('DP'), middleOfCell({ x: 1, y: 0 }), VIEW)).toEqual({
    x: -4 * TILE,
    y: -5 * TILE,
  });
});

test('a sign on the edge leads to the nearest pearl, but only while none is in sight', () => {
  const view = { x: 2 * TILE, y: 0, width: 3 * TILE, height: 2 * TILE };
  const signFor = (...rows: string[]) => signpost(rows, middleOfCell({ x: 3, y: 0 }), view);
  expect(signFor('P.......', '.....P..')).toEqual({ at: middleOfCell({ x: 4, y: 1 }), heading: 'right' });
  expect(signFor('.......P', '........', '..P.....')).toEqual({
    at: middleOfCell({ x: 2, y: 1 }),
    heading: 'down',
  });
  expect(signFor('P.......', '....P...')).toBeUndefined();
  expect(signFor('........')).toBeUndefined();
});

test('a shark glides without a jerk and is always drawn in its own cell', () => {
  const level = parseLevel('DP##\n.H.#');
  const film = Array.from(
    { length: 200 },
    (_, frame) => glidingSharks(level, frame / 2, { ...level, x: 0, y: 0 })[0]!,
  );
  for (const [frame, { shark, middle }] of film.entries()) {
    expect(Math.abs(middle.x - middleOfCell(shark).x)).toBeLessThanOrEqual(TILE / 2);
    expect(Math.abs(middle.x - (film[frame - 1]?.middle.x ?? middle.x))).toBeLessThan(1);
  }
});
