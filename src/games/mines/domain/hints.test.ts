import { expect, it } from 'vitest';
import { atOnce } from '../../../engine/core/index.ts';
import { play, rows } from '../boards.test-support.ts';
import { hints } from '../rules.ts';
import { rules } from './game.ts';
import { provablySafe } from './hints.ts';
import { presets } from './options.ts';

it('shows the mine first, then the cell that it makes safe', () => {
  expect(hints(rows('01#1##'), 2)).toEqual([
    { reason: 'cornered', numbers: [1], mines: [2], safe: [], given: [] },
    { reason: 'complete', numbers: [3], mines: [], safe: [4], given: [2] },
  ]);
});

it('skips a mine that is flagged and proved', () => {
  expect(hints(rows('01F1##'), 2)).toMatchObject([{ reason: 'complete', safe: [4], given: [2] }]);
});

it('is not misled by a wrong flag', () => {
  expect(hints(rows('01#1F#'), 2)).toEqual(hints(rows('01#1##'), 2));
  expect(hints(rows('F1###'), 2)).toMatchObject([{ reason: 'guess' }]);
});

it('compares two numbers where one is not enough', () => {
  expect(hints(rows('##### 111##'), 3)).toEqual([
    { reason: 'shared', numbers: [5, 6], mines: [], safe: [2], given: [] },
  ]);
});

it('turns to the counter where the numbers say nothing', () => {
  expect(hints(rows('01###'), 1)).toMatchObject([{ reason: 'counter', safe: [3, 4], given: [2] }]);
  expect(hints(rows('#1###'), 1)).toMatchObject([{ reason: 'layouts', numbers: [1], safe: [3, 4] }]);
});

it('names the best bet where nothing is certain', () => {
  expect(hints(rows('#1#####'), 2)).toMatchObject([{ reason: 'guess', bet: { cell: 3, odds: 0.25 } }]);
});

it('leads through a fair board without a guess or a false claim', () => {
  const reasons = new Set<string>();
  for (let seed = 0; seed < 6; seed++) {
    let state = play(rules.start(presets.expert, seed), 'open', 255);
    const { ground } = state.board!;
    while (!state.outcome) {
      const steps = hints(state.field, 99);
      for (const { reason } of steps) reasons.add(reason);
      const mines = steps.flatMap((step) => [...step.mines, ...step.given]);
      expect(mines.filter((cell) => ground[cell] !== '*')).toEqual([]);
      state = play(state, 'open', steps.at(-1)!.safe[0]!);
    }
    expect(state.outcome.won).toBe(true);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['complete', 'cornered', 'shared', 'surplus']));
});

it('lists every cell that is provably safe', () => {
  expect(atOnce(provablySafe(rows('01#1F#1###'), 2))).toEqual([4, 8, 9]);
});
