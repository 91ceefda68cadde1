import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { measure3BV } from '../rules.ts';
import { BoardError, generateBoard, maxFairMines, maxMines, whyUnfair, type BoardRequest } from './board.ts';
import { presets } from './options.ts';

/**
 * Shares nothing with the generator. It sees a number only after opening its cell, and uses three rules:
 * one number, two numbers, and the mine counter.
 */
function clearsWithoutGuess({ width, height, start }: BoardRequest, layout: number[]) {
  const around = Array.from({ length: width * height }, (_, cell) => {
    const cells = [];
    for (let y = Math.floor(cell / width) - 1; y <= Math.floor(cell / width) + 1; y++) {
      for (let x = (cell % width) - 1; x <= (cell % width) + 1; x++) {
        if (x >= 0 && x < width && y >= 0 && y < height && y * width + x !== cell) cells.push(y * width + x);
      }
    }
    return cells;
  });
  const mines = new Set(layout);
  const seen: ('open' | 'flag' | undefined)[] = around.map(() => undefined);
  const numbers = new Map<number, number>();
  let [flags, covered] = [0, width * height];
  const open = (cell: number) => {
    if (mines.has(cell)) throw new Error(`opened the mine at ${cell}`);
    seen[cell] = 'open';
    covered--;
    numbers.set(cell, around[cell]!.filter((other) => mines.has(other)).length);
  };
  const flag = (cell: number) => {
    seen[cell] = 'flag';
    covered--;
    flags++;
  };
  const clue = (cell: number) => ({
    cells: around[cell]!.filter((other) => !seen[other]),
    missing: numbers.get(cell)! - around[cell]!.filter((other) => seen[other] === 'flag').length,
  });

  open(start.y * width + start.x);
  for (let before = -1; before !== covered;) {
    before = covered;
    for (const cell of numbers.keys()) {
      const { cells, missing } = clue(cell);
      if (missing === 0) cells.forEach(open);
      else if (missing === cells.length) cells.forEach(flag);
      else continue;
      numbers.delete(cell);
    }
    if (before !== covered) continue;
    for (const first of numbers.keys()) {
      for (const second of new Set(clue(first).cells.flatMap((cell) => around[cell]!))) {
        if (!numbers.has(second)) continue;
        const [a, b] = [clue(first), clue(second)];
        const onlyA = a.cells.filter((cell) => !b.cells.includes(cell));
        if (a.missing - b.missing !== onlyA.length) continue;
        onlyA.forEach(flag);
        b.cells.filter((cell) => !a.cells.includes(cell)).forEach(open);
      }
    }
  }
  return flags === mines.size || flags + covered === mines.size;
}

function isFair(request: BoardRequest) {
  const layout = generateBoard(request);
  const { width, start } = request;
  const isNearStart = (cell: number) =>
    Math.abs((cell % width) - start.x) <= 1 && Math.abs(Math.floor(cell / width) - start.y) <= 1;
  return (
    new Set(layout).size === request.mines && !layout.some(isNearStart) && clearsWithoutGuess(request, layout)
  );
}

/** Starts in each corner, in the middle and anywhere, by turns. */
function requests({ width, height, mines }: Omit<BoardRequest, 'seed' | 'start'>, count: number) {
  return Array.from({ length: count }, (_, seed): BoardRequest => {
    const x = [0, width - 1, 0, width - 1, width >> 1][seed % 8] ?? (seed * 7) % width;
    const y = [0, 0, height - 1, height - 1, height >> 1][seed % 8] ?? (seed * 5) % height;
    return { width, height, mines, seed, start: { x, y } };
  });
}

describe('a generated board needs no guess', () => {
  it.each([
    [presets.beginner, 1500],
    [presets.intermediate, 600],
    [presets.expert, 400],
    [presets.evil, 300],
    [{ width: 30, height: 16, mines: 170 }, 60],
    [{ width: 100, height: 100, mines: 2000 }, 2],
    [{ width: 1, height: 30, mines: 6 }, 200],
    [{ width: 200, height: 1, mines: 80 }, 20],
    [{ width: 2, height: 20, mines: 8 }, 100],
  ])('on %j', (size, count) => {
    expect(requests(size, count).filter((request) => !isFair(request))).toEqual([]);
  });

  it.each([1, 2, 3, 4, 5])('on 3×3 with %i mines from each corner', (mines) => {
    expect(requests({ width: 3, height: 3, mines }, 4).map(isFair)).toEqual([true, true, true, true]);
  });

  it('on any size that a player may ask for', () => {
    const side = fc.integer({ min: 1, max: 14 });
    fc.assert(
      fc.property(side, side, fc.nat(), fc.nat(), (width, height, amount, seed) => {
        const most = Math.min(maxMines({ width, height }), maxFairMines({ width, height }));
        const request = { width, height, mines: amount % (most + 1), seed };
        fc.pre(!whyUnfair(request));
        expect(isFair({ ...request, start: { x: seed % width, y: (seed >> 8) % height } })).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });

  it('unlike most classic boards', () => {
    const classic = requests(presets.expert, 50).map((request) => ({ ...request, fair: false }));
    expect(classic.filter(isFair).length).toBeLessThan(15);
  });
});

it('keeps the mean 3BV of Expert within 10% of random boards', () => {
  const total = (fair: boolean) =>
    requests(presets.expert, 300)
      .map((request) => measure3BV({ ...request, layout: generateBoard({ ...request, fair }) }))
      .reduce((sum, value) => sum + value);
  expect(Math.abs(total(true) / total(false) - 1)).toBeLessThan(0.1);
});

it('gives the same board for the same request, in this version and the next', () => {
  expect(
    generateBoard({ width: 9, height: 9, mines: 20, seed: 7, start: { x: 4, y: 4 } }).join(' '),
  ).toMatchInlineSnapshot(`"3 4 5 7 8 10 16 24 44 47 52 56 57 62 65 66 72 73 74 79"`);
});

it.each([
  ['size', { width: 201 }],
  ['size', { height: 2.5 }],
  ['start', { start: { x: 30, y: 0 } }],
  ['seed', { seed: undefined }],
  ['mines', { mines: 477 }],
  ['mines', { mines: NaN }],
  ['mines', { width: 3, height: 3, mines: 1, start: { x: 1, y: 1 } }],
  ['too-dense', { mines: 193 }],
  ['two-wide', { height: 2, mines: 9 }],
] as const)('refuses with "%s": %j', (code, change) => {
  const request = { ...presets.expert, seed: 1, start: { x: 0, y: 0 }, ...change };
  expect(() => generateBoard(request)).toThrow(new BoardError(code));
});
