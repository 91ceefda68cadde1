import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { board, play } from '../boards.test-support.ts';
import { dailyOptions, ImportError, readCode, readMbf, rules, writeCode, writeMbf } from '../rules.ts';
import type { GivenBoard } from './given.ts';

function dailyBoard(day: number) {
  const options = dailyOptions(day);
  return rules.pin!(options, play(rules.start(options, day), 'open', options.start)) as GivenBoard;
}

const daily = dailyBoard(20_000);

function isPlayableOrRefused(read: () => unknown) {
  try {
    return v.is(rules.schemas.options, read());
  } catch (error) {
    return error instanceof ImportError;
  }
}

it('has one daily board a day', () => {
  expect(writeCode(daily)).toMatchInlineSnapshot(
    `"m1-16-16-221-182og4ag3490180s00k0808202i9k00g19i604go0040g100a010-gkij"`,
  );
  expect(dailyBoard(20_001).layout).not.toEqual(daily.layout);
});

describe('a code', () => {
  const code = writeCode(daily);

  it('gives back the board, its start, and that it is fair', () => {
    expect(readCode(code)).toEqual(daily);
  });

  it.each([
    `https://example.org/?open=mines&board=${code}`,
    `Try this: "${code}". Have fun`,
    `\uFEFF ${code.slice(0, 40)}\r\n${code.slice(40)}\n`,
    code.toUpperCase(),
  ])('is found in %j', (text) => {
    expect(readCode(text)).toEqual(daily);
  });

  it('is refused when cut or mistyped', () => {
    expect(() => readCode(code.slice(0, -9))).toThrow(new ImportError('damaged'));
    expect(() => readCode(code.replace('-16-', '-17-'))).toThrow(new ImportError('damaged'));
    expect(() => readCode('hello')).toThrow(new ImportError('not-a-code'));
    expect(() => readCode(code.padEnd(100_001))).toThrow(new ImportError('too-long'));
  });

  it('survives any damage', () => {
    fc.assert(
      fc.property(fc.nat(code.length), fc.nat(3), fc.string(), (at, cut, text) => {
        const damaged = code.slice(0, at) + text + code.slice(at + cut);
        expect(isPlayableOrRefused(() => readCode(damaged))).toBe(true);
      }),
    );
  });
});

describe('an MBF file', () => {
  it('holds the size, the count and each mine', () => {
    expect([...writeMbf(board('...* .*..'))]).toEqual([4, 2, 0, 2, 3, 0, 1, 1]);
  });

  it('gives back the board, with a start from which it is fair', () => {
    expect(readMbf(writeMbf(daily))).toMatchObject({ layout: daily.layout, width: 16, fair: true });
  });

  it('starts on a safe cell where there is no opening', () => {
    expect(readMbf(writeMbf(board('*. ..')))).toMatchObject({ start: 1, fair: false });
  });

  it.each([
    ['truncated', []],
    ['truncated', [9, 9, 0, 2, 1, 1, 2]],
    ['trailing', [9, 9, 0, 1, 1, 1, 2, 2]],
    ['size', [0, 9, 0, 0]],
    ['size', [201, 9, 0, 1, 1, 1]],
    ['no-mines', [9, 9, 0, 0]],
    ['no-room', [1, 1, 0, 1, 0, 0]],
    ['outside', [9, 9, 0, 1, 9, 0]],
    ['twice', [9, 9, 0, 2, 1, 1, 1, 1]],
  ] as const)('is refused as "%s": %j', (fault, bytes) => {
    expect(() => readMbf(Uint8Array.from(bytes))).toThrow(new ImportError(fault));
  });

  it('survives any bytes', () => {
    const small = fc.nat(6);
    const plausible = fc
      .tuple(small, small, fc.array(fc.tuple(small, small), { maxLength: 5 }))
      .map(([width, height, mines]) => Uint8Array.from([width, height, 0, mines.length, ...mines.flat()]));
    fc.assert(
      fc.property(fc.oneof(plausible, fc.uint8Array()), (bytes) => {
        expect(isPlayableOrRefused(() => readMbf(bytes))).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});

it('writes no code without a cell to start from', () => {
  expect(() => writeCode({ ...dailyBoard(1), start: { x: 0, y: 0 } })).toThrow('the start must be a cell');
});

it('reads an MBF file as a browser gives it', () => {
  const bytes = writeMbf(dailyBoard(1));
  expect(readMbf(bytes.buffer)).toEqual(readMbf(bytes));
});
