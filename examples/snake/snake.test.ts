import { playGame, verifyRecord } from 'cde-games/engine';
import { expect, test } from 'vitest';
import { Snake } from './index.ts';
import { rules } from './rules.ts';

const ignore = () => {};

function move(state, times = 1) {
  for (let tick = 0; tick < times * state.ticksPerMove; tick++) rules.realtime.tick(state, ignore);
}

test('an apple scores and makes the snake longer', () => {
  const state = { ...rules.start(rules.presets.slow, 1), apple: { x: 6, y: 7 } };
  move(state, 2);
  expect(state.apples).toBe(1);
  expect(state.snake).toHaveLength(4);
  expect(state.snake).not.toContainEqual(state.apple);
});

test('the snake cannot turn back, but two quick turns make a U-turn', () => {
  const state = rules.start(rules.presets.slow, 1);
  expect(rules.apply(state, 'left', ignore)).toBeUndefined();
  rules.apply(state, 'up', ignore);
  rules.apply(state, 'left', ignore);
  move(state, 2);
  expect(state.snake[0]).toEqual({ x: 3, y: 6 });
});

test('a game played by keys ends at the wall, and its record says the same', async () => {
  const { input, wait, shown, results } = await playGame(Snake, { seed: 1 });
  input.keyDown('Space');
  input.keyDown('ArrowUp');
  await wait(2000);
  expect(shown().scene).toBe('over');
  expect(verifyRecord(rules, results[0].record)).toMatchObject({ won: false, time: 1200, preset: 'slow' });
});
