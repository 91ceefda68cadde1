import { expect, test } from 'vitest';
import { createRandom, withRandom } from './random.ts';

const draw = (random, count = 5) => Array.from({ length: count }, () => random.below(1000));

test('a seed gives the numbers that stored games rely on', () => {
  expect(draw(createRandom(1))).toMatchInlineSnapshot(`
    [
      151,
      332,
      701,
      54,
      143,
    ]
  `);
});

test('a generator goes on from its stored state', () => {
  const state = { random: createRandom(7).state() };
  expect([...withRandom(state, draw), ...withRandom(state, draw)]).toEqual(draw(createRandom(7), 10));
});

test('the first number of neighbouring seeds is evenly spread', () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed++) counts[Math.floor(createRandom(seed).between(0, 4))]++;
  expect(Math.min(...counts)).toBeGreaterThan(900);
});
