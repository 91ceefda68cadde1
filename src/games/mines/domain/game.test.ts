import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ignoreEvent } from '../../../engine/core/index.ts';
import { board, opened, play, rows } from '../boards.test-support.ts';
import { measure3BV, RecordError, verify } from '../rules.ts';
import { signAt } from './field.ts';
import { rules, type Action } from './game.ts';
import { presets } from './options.ts';

const CORNER = `
  S...
  ....
  ..*.
  *...`;

describe('opening', () => {
  it('spreads through zeros and stops at numbers', () => {
    expect(opened(CORNER).field).toEqual(rows('0000 0111 12## ####'));
  });

  it('always begins with an area', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(479), fc.boolean(), (seed, cell, fair) => {
        const state = play(rules.start({ ...presets.expert, fair }, seed), 'open', cell);
        expect(signAt(state.field, cell)).toBe('0');
      }),
    );
  });

  it('begins only at the start of a given board', () => {
    expect(
      rules.apply(rules.start(board(CORNER), 0), { type: 'open', cell: 1 }, ignoreEvent),
    ).toBeUndefined();
  });

  it('spares flags, but not question marks', () => {
    const marked = play(rules.start(board(CORNER), 0), 'cycle', 2, 4, 4);
    expect(marked.field).toEqual(rows('##F# ?### #### ####'));
    expect(play(marked, 'open', 0, 2).field).toEqual(rows('00F# 011# 12## ####'));
  });

  it('leaves the old state alone', () => {
    const before = opened(CORNER);
    expect(play(before, 'open', 11).field).toEqual(rows('0000 0111 12#1 ####'));
    expect(before).toEqual(opened(CORNER));
  });
});

describe('marking', () => {
  it('toggles a flag, or cycles through a question mark', () => {
    const signs = (type: Action['type']) =>
      [1, 2, 3].map((times) => signAt(play(opened(CORNER), type, ...Array(times).fill(10)).field, 10));
    expect(signs('flag')).toEqual(['F', '#', 'F']);
    expect(signs('cycle')).toEqual(['F', '?', '#']);
  });

  it('counts flags and leaves numbers alone', () => {
    expect(play(opened(CORNER), 'flag', 10, 11, 11, 5)).toMatchObject({
      flags: 1,
      field: rows('0000 0111 12F# ####'),
    });
  });
});

describe('a chord', () => {
  it('opens around a number that has its flags', () => {
    expect(play(play(opened(CORNER), 'flag', 10), 'chord', 6).field).toEqual(rows('0000 0111 12F1 ####'));
  });

  it('does nothing with too few or too many flags', () => {
    for (const state of [opened(CORNER), play(opened(CORNER), 'flag', 10, 12, 13)]) {
      expect(play(state, 'chord', 9).field).toEqual(state.field);
    }
  });

  it('loses on a wrong flag', () => {
    const state = play(play(opened(CORNER), 'flag', 11), 'chord', 6);
    expect(state.field).toEqual(rows('0000 0111 12!F ####'));
    expect(state.outcome).toMatchObject({ won: false, details: { bbbv: 5, solved: 1 } });
    expect(rules.apply(state, { type: 'open', cell: 15 }, ignoreEvent)).toBeUndefined();
  });
});

it('wins with the last safe cell, flags the mines, and counts wasted clicks', () => {
  const state = play(opened(CORNER), 'open', 0, 11, 13, 14, 15);
  expect(state.field).toEqual(rows('0000 0111 12F1 F211'));
  expect(state.flags).toBe(2);
  expect(state.outcome).toEqual({
    won: true,
    score: 5,
    details: { bbbv: 5, solved: 5, clicks: 6, efficiency: 5 / 6, flags: 0 },
  });
});

it('counts 3BV as openings plus the safe cells outside them', () => {
  expect(measure3BV(board('..*.. ..*.. .....'))).toBe(3);
  expect(measure3BV(board('... .*. ...'))).toBe(8);
});

it('plays the same game from pinned options, whatever the seed', () => {
  const state = play(rules.start(presets.expert, 5), 'open', 200);
  const pinned = rules.pin!(presets.expert, state);
  expect(pinned.layout).toHaveLength(99);
  expect(play(rules.start(pinned, 6), 'open', 200).board).toEqual(state.board);
});

describe('verify', () => {
  const record = (options: unknown, cells: number[]) => ({
    format: 1,
    game: 'mines',
    version: rules.version,
    options,
    seed: 0,
    actions: cells.map((cell, time) => [time, { type: 'open', cell }]),
    end: 1234,
  });

  it('returns the true outcome', () => {
    expect(verify(record(board(CORNER), [0, 11, 13, 14, 15]))).toMatchObject({ won: true, time: 1234 });
    expect(verify(record(board(CORNER), [0, 10]))).toMatchObject({ won: false });
    expect(() => verify(record(board(CORNER), [0, 16]))).toThrow(new RecordError('illegal'));
  });

  it.each([
    { layout: [10, 10] },
    { layout: [10, 16] },
    { layout: [10] },
    { start: 10 },
    { start: undefined },
    { layout: undefined, mines: 8 },
    { layout: undefined, width: 30, mines: 60, fair: true },
    { width: 1e9 },
  ])('refuses the options %j', (change) => {
    expect(() => verify(record({ ...board(CORNER), ...change }, [0]))).toThrow(new RecordError('malformed'));
  });
});
