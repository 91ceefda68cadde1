import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules as snake } from '../examples/snake/rules.ts';
import { definition } from './support/tally/index.tsx';
import { RecordError, verifyRecord } from '../src/engine/core/index.ts';

const record = {
  format: 1,
  game: 'tally',
  version: 1,
  options: { target: 5 },
  seed: 3,
  actions: [
    [0, 2],
    [900, 3],
  ],
  end: 900,
};

function outcome(change, rules = definition.rules) {
  try {
    return verifyRecord(rules, { ...record, ...change });
  } catch (error) {
    if (error instanceof RecordError) return error.code;
    throw error;
  }
}

test('the verdict comes from the rules, and names a preset only for its exact options', () => {
  expect(outcome({ won: false, score: 99 })).toMatchObject({
    won: true,
    score: 5,
    time: 900,
    preset: 'five',
  });
  expect(outcome({ options: { target: 4 } })).toMatchObject({ won: false, preset: undefined });
});

test.each([
  ['illegal', { actions: [[0, 0]] }],
  [
    'illegal',
    {
      actions: [
        [0, 5],
        [1, 1],
      ],
    },
  ],
  [
    'malformed',
    {
      actions: [
        [9, 2],
        [8, 3],
      ],
    },
  ],
  ['malformed', { end: 899 }],
  ['other-version', { version: 2 }],
])('%s: %j', (fault, change) => {
  expect(outcome(change)).toBe(fault);
});

test('a real-time record longer than four hours is refused unplayed', () => {
  expect(outcome({ game: 'snake', options: snake.presets.slow, actions: [], end: 60 * 14_401 }, snake)).toBe(
    'too-large',
  );
});

test('any data gives a verdict or a RecordError', () => {
  fc.assert(
    fc.property(
      fc.dictionary(fc.constantFrom(...Object.keys(record)), fc.anything(), { maxKeys: 2 }),
      (change) => {
        expect(outcome(change)).toBeDefined();
      },
    ),
    { numRuns: 1000 },
  );
});
