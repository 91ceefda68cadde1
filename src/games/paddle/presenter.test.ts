import { expect, test } from 'vitest';
import { playGame, playWith, type PlayedGame } from '../../engine/index.ts';
import { Paddle } from './index.ts';
import type { State } from './rules.ts';

async function begin(preset: string, viewport = { width: 640, height: 400 }) {
  const game = await playGame(Paddle, { preset, seed: 1 });
  Object.assign(game.session, { viewport });
  game.input.keyDown('Space');
  return game;
}

function paddles({ session }: PlayedGame): number[] {
  return (session.snapshot().state as State).players.map(({ paddle }) => paddle.position);
}

function touch({ session }: PlayedGame, phase: string, id: number, x: number, y: number) {
  session.send({ type: 'pointer', phase, id, x, y, touch: true, button: 0, shift: false });
}

test.each(['KeyW', 'ArrowUp'])('a lone player moves up with %s for as long as it is held', async (key) => {
  const game = await begin('easy');
  game.input.keyDown(key);
  await game.wait(150);
  game.input.keyUp(key);
  const [stopped] = paddles(game);
  await game.wait(150);
  expect(stopped).toBeLessThan(170);
  expect(paddles(game)).toEqual([stopped, 200]);
});

test('in a duel each set of keys moves its own paddle, and the later of two keys wins', async () => {
  const game = await begin('duel');
  for (const key of ['KeyS', 'KeyW', 'ArrowDown']) game.input.keyDown(key);
  await game.wait(600);
  expect(paddles(game)).toEqual([48, 352]);
  game.input.keyUp('KeyW');
  await game.wait(800);
  expect(paddles(game)).toEqual([352, 352]);
});

test('two fingers keep their paddles, also across the net', async () => {
  const game = await begin('duel');
  touch(game, 'down', 1, 100, 100);
  touch(game, 'down', 2, 500, 300);
  touch(game, 'move', 1, 400, 120);
  await game.wait(300);
  expect(paddles(game)).toEqual([120, 300]);
});

test('on an upright court the left player is at the bottom and moves sideways', async () => {
  const game = await begin('duel', { width: 400, height: 640 });
  touch(game, 'down', 1, 90, 600);
  await game.wait(300);
  expect(paddles(game)).toEqual([90, 200]);
});

test.each([
  ['flat', 640, 400, ['KeyW', 'ArrowDown'], ['KeyD', 'ArrowLeft']],
  ['upright', 400, 640, ['KeyA', 'ArrowRight'], ['KeyS', 'ArrowUp']],
])('on a court that is %s, only keys along the goal lines steer', async (_, width, height, along, across) => {
  const game = await begin('duel', { width, height });
  for (const key of across) game.input.keyDown(key);
  await game.wait(100);
  expect(paddles(game)).toEqual([200, 200]);
  for (const key of along) game.input.keyDown(key);
  await game.wait(600);
  expect(paddles(game)).toEqual([48, 352]);
});

test('a duel names its winner and is not ranked', async () => {
  const game = await begin('duel');
  game.input.keyDown('KeyW');
  await playWith(game, () => [], 120);
  expect(game.shown().model).toMatchObject({ banner: { title: 'yellow.wins' } });
  expect(game.session.table).toBeUndefined();
});
