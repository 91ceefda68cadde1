import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { overlaps } from '../../engine/core/index.ts';
import { moved, nudged, pickedUp, resized, shownBox, snappedToEdges, zoneAt } from './geometry.ts';
import {
  activeWindow,
  changeWindow,
  emptyLayout,
  findWindow,
  iconsOf,
  MAX_WINDOWS,
  stackOf,
} from './layout.ts';
import {
  cascade,
  close,
  fit,
  launch,
  lower,
  occupy,
  put,
  raise,
  show,
  shuffle,
  tile,
  visit,
} from './manager.ts';
import { layoutSchema, merged } from './stored.ts';

const AREA = { width: 1200, height: 700 };
const PHONE = { width: 360, height: 590 };
const BORDER = { width: 10, height: 30 };

const app = (id) => ({ id, width: 300, height: 200 });
const opened = (ids, area = AREA, from = emptyLayout) =>
  ids.split(' ').reduce((layout, id) => launch(layout, app(id), area), from);
const stack = (layout) =>
  stackOf(layout)
    .map(({ id }) => id)
    .join(' ');
const boxOf = (layout, id, area = AREA) => shownBox(findWindow(layout, id), area);
const boxes = (layout) => stackOf(layout).map((window) => shownBox(window, AREA));
const anyOverlap = (all) => all.some((a, index) => all.slice(index + 1).some((b) => overlaps(a, b)));

describe('opening', () => {
  test('the first window is centred, and the next ones cover nothing while there is room', () => {
    const layout = opened('a b c d e f');
    expect(boxOf(layout, 'a#1')).toEqual({ x: 450, y: 250, width: 300, height: 200 });
    expect(anyOverlap(boxes(layout))).toBe(false);
  });

  test('a window takes the lowest free slot of its app', () => {
    expect(stack(opened('a', AREA, close(opened('a a a b'), 'a#2')))).toBe('a#1 a#3 b#1 a#2');
  });

  test('a single app comes back from its icon in another workspace', () => {
    const away = visit(changeWindow(opened('a'), 'a#1', { minimized: true }), 2);
    const layout = launch(away, { id: 'a', single: true }, AREA);
    expect([layout.workspace, stack(layout)]).toEqual([0, 'a#1']);
  });

  test('on a phone a window opens maximised, and only once', () => {
    const layout = opened('a b a', PHONE);
    expect(stack(layout)).toBe('b#1 a#1');
    expect(boxOf(layout, 'a#1', PHONE)).toEqual({ x: 0, y: 0, ...PHONE });
  });

  test('no more open than can be stored', () => {
    const [window] = opened('a').windows;
    const full = { ...emptyLayout, windows: Array.from({ length: MAX_WINDOWS }, () => window) };
    expect(launch(full, app('b'), AREA)).toBe(full);
  });
});

describe('stacking', () => {
  test('raising changes one window, and nothing if it is on top', () => {
    const layout = opened('a b c');
    const raised = raise(layout, 'a#1');
    expect(stack(raised)).toBe('b#1 c#1 a#1');
    expect(raised.windows.filter((window) => !layout.windows.includes(window))).toHaveLength(1);
    expect(raise(raised, 'a#1')).toBe(raised);
  });

  test('shuffling visits every window, and down undoes up', () => {
    const once = shuffle(opened('a b c'), 'up');
    expect([stack(once), stack(shuffle(once, 'up')), stack(shuffle(once, 'down'))]).toEqual([
      'b#1 c#1 a#1',
      'c#1 a#1 b#1',
      'a#1 b#1 c#1',
    ]);
  });

  test('the window beneath becomes active when the top one goes', () => {
    const layout = opened('a b');
    const minimized = changeWindow(layout, 'b#1', { minimized: true });
    for (const next of [close(layout, 'b#1'), lower(layout, 'b#1'), occupy(layout, 'b#1', [1]), minimized]) {
      expect(activeWindow(next).id).toBe('a#1');
    }
    expect([iconsOf(minimized).length, iconsOf(visit(minimized, 1)).length]).toEqual([1, 0]);
  });

  test('tiles fill the area without overlapping', () => {
    for (const ids of ['a', 'a a', 'a a a', 'a a a a a', 'a a a a a a a']) {
      const tiled = boxes(tile(opened(ids), AREA));
      expect(anyOverlap(tiled)).toBe(false);
      expect(tiled.reduce((sum, box) => sum + box.width * box.height, 0)).toBe(AREA.width * AREA.height);
    }
  });

  test('a cascade shows every title', () => {
    expect(boxes(cascade(opened('a b c'), AREA)).map(({ y }) => y)).toEqual([8, 36, 64]);
  });
});

const holding = (game) => ({ game, menuBar: { width: 0, height: 0 }, border: BORDER, fontScale: 1 });

describe('fitting', () => {
  const fitted = (layout, width, height) => fit(layout, 'a#1', holding({ width, height }), AREA);

  test('the first request centres the window anew, and later ones keep its corner', () => {
    const first = fitted(opened('a'), 390, 270);
    expect(boxOf(first, 'a#1')).toEqual({ x: 400, y: 200, width: 400, height: 300 });
    expect(boxOf(fitted(first, 490, 270), 'a#1')).toEqual({ x: 400, y: 200, width: 500, height: 300 });
  });

  test("the same request again keeps the user's size", () => {
    const box = { x: 5, y: 5, width: 777, height: 555 };
    expect(boxOf(fitted(put(fitted(opened('a'), 390, 270), 'a#1', box), 390, 270), 'a#1')).toEqual(box);
  });

  test("a larger font keeps the user's size, but not a size that they only moved", () => {
    const first = fitted(opened('a'), 390, 270);
    const larger = { ...holding({ width: 390, height: 270 }), menuBar: { width: 600, height: 40 } };
    const widthAfter = (change) => {
      const layout = put(first, 'a#1', { ...boxOf(first, 'a#1'), ...change });
      return boxOf(fit(layout, 'a#1', larger, AREA), 'a#1').width;
    };
    expect([widthAfter({ width: 444 }), widthAfter({ x: 5 })]).toEqual([444, 610]);
  });

  test("another board replaces the user's size", () => {
    const sized = put(fitted(opened('a'), 390, 270), 'a#1', { x: 5, y: 5, width: 777, height: 555 });
    expect(boxOf(fitted(sized, 490, 270), 'a#1')).toEqual({ x: 5, y: 5, width: 500, height: 300 });
  });

  test('as much as fits is granted', () => {
    expect(boxOf(fitted(opened('a'), 6000, 270), 'a#1')).toMatchObject({ x: 0, width: 1200, height: 300 });
  });

  test.each([
    ['keeps its natural size on a laptop', 1366, 690, 1, [410, 492]],
    ['grows with the workspace, but for its line of figures', 1920, 1080, 1, [610, 692]],
    ['grows to twice its size at most', 3840, 2160, 1, [810, 892]],
    ['grows with the font', 1280, 720, 1.5, [610, 708]],
    ['keeps its shape where the font would make it too high', 1280, 608, 1.5, [510, 608]],
  ])('a game %s', (_, width, height, fontScale, expected) => {
    const contents = { ...holding({ width: 400, height: 432 }), menuBar: { width: 300, height: 30 } };
    const { box } = fit(opened('a'), 'a#1', { ...contents, fontScale }, { width, height }).windows[0]!;
    expect([box.width, box.height]).toEqual(expected);
  });
});

describe('geometry', () => {
  const box = { x: 100, y: 100, width: 300, height: 200 };

  test('sizing stops at the smallest size and the edge, and leaves the far sides alone', () => {
    expect(resized(box, 'nw', { x: 999, y: 999 }, AREA)).toEqual({ x: 180, y: 200, width: 220, height: 100 });
    expect(resized(box, 'nw', { x: -999, y: -999 }, AREA)).toEqual({ x: 0, y: 0, width: 400, height: 300 });
    expect(resized(box, 'e', { x: 9999, y: 50 }, AREA)).toEqual({ ...box, width: 1100 });
  });

  test('only arrow keys nudge', () => {
    expect(nudged(box, 'move', 'ArrowLeft', 16, AREA)).toEqual({ ...box, x: 84 });
    expect(nudged(box, 'size', 'ArrowDown', 1, AREA)).toEqual({ ...box, height: 201 });
    expect(nudged(box, 'move', 'a', 16, AREA)).toBeUndefined();
  });

  test('edges attract a window, and a pointer on them chooses a zone', () => {
    expect(snappedToEdges({ ...box, x: 895, y: 9 }, AREA)).toMatchObject({ x: 900, y: 9 });
    const pointers = [
      [0, 300],
      [1199, 300],
      [600, 0],
      [600, 10],
    ];
    expect(pointers.map(([x, y]) => zoneAt({ x, y }, AREA))).toEqual(['left', 'right', 'whole', undefined]);
  });

  test('a maximised window is picked up under the pointer', () => {
    expect(pickedUp({ box, zone: 'whole' }, { x: 600, y: 10 }, AREA)).toEqual({ ...box, x: 450, y: 0 });
  });
});

test('whatever is done, every title stays in reach and the layout can be stored', () => {
  const id = fc.constantFrom('a#1', 'a#2', 'b#1');
  const shift = fc.record({
    x: fc.integer({ min: -3000, max: 3000 }),
    y: fc.integer({ min: -3000, max: 3000 }),
  });
  const size = fc.record({
    width: fc.integer({ min: 240, max: 2500 }),
    height: fc.integer({ min: 120, max: 1500 }),
  });
  const reshape = (layout, which, change) =>
    findWindow(layout, which) ? put(layout, which, change(findWindow(layout, which).box)) : layout;
  const step = fc.oneof(
    fc.constantFrom('a', 'b').map((name) => (layout, area) => launch(layout, app(name), area)),
    fc.constantFrom(tile, cascade),
    fc.tuple(fc.constantFrom(close, raise, lower, show), id).map(
      ([act, which]) =>
        (layout) =>
          act(layout, which),
    ),
    fc.tuple(id, fc.subarray([0, 1, 2, 3])).map(
      ([which, all]) =>
        (layout) =>
          occupy(layout, which, all),
    ),
    fc.tuple(id, size).map(
      ([which, asked]) =>
        (layout, area) =>
          fit(layout, which, holding(asked), area),
    ),
    fc.tuple(id, shift).map(
      ([which, by]) =>
        (layout, area) =>
          reshape(layout, which, (box) => moved(box, by, area)),
    ),
    fc.tuple(id, shift, fc.constantFrom('n', 'se', 'w')).map(
      ([which, by, edge]) =>
        (layout, area) =>
          reshape(layout, which, (box) => resized(box, edge, by, area)),
    ),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(step, size), { maxLength: 30 }), size, (steps, area) => {
      const layout = steps.reduce((result, [act, then]) => act(result, then), opened('a b'));
      expect(v.is(layoutSchema, JSON.parse(JSON.stringify(layout)))).toBe(true);
      for (const { x, y, width } of layout.windows.map((window) => shownBox(window, area))) {
        // Between one button at the left and three at the right, each as large as on a touch screen.
        expect(Math.min(area.width, x + width - 125) - Math.max(0, x + 45)).toBeGreaterThanOrEqual(40);
        expect(y >= 0 && y + 45 <= area.height).toBe(true);
      }
    }),
  );
});

test("merging keeps what another tab has opened, moved and closed, beside this tab's changes", () => {
  const before = opened('a b c d');
  const box = { x: 1, y: 2, width: 333, height: 222 };
  const theirs = visit(opened('e', AREA, close(put(before, 'a#1', box), 'b#1')), 3);
  const result = merged(before, opened('f', AREA, close(before, 'c#1')), theirs);
  expect(result.windows.map(({ app }) => app)).toEqual(['a', 'd', 'f', 'e']);
  expect([boxOf(result, 'a#1'), result.workspace]).toEqual([box, 3]);
});
