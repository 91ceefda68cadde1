import { expect, test } from 'vitest';
import { playGame, playWith, type PlayedGame } from '../../engine/index.ts';
import { pilot } from './domain/pilot.ts';
import type { State } from './domain/state.ts';
import { Jump } from './index.ts';
import { poseOf } from './presenter.ts';

const FLAT = `S\n${'#'.repeat(40)}`;

function stateOf({ session }: PlayedGame) {
  return session.snapshot().state as State;
}

async function started(levels?: string[]) {
  const game = await playGame(Jump, levels && { levels });
  game.input.keyDown('Enter');
  await game.wait(100);
  return game;
}

test('left and right together cancel, and the pose follows the motion', async () => {
  const game = await started([FLAT]);
  const poseAfter = async (code: string, milliseconds: number) => {
    game.input.keyDown(code);
    await game.wait(milliseconds);
    return poseOf(stateOf(game));
  };
  expect(await poseAfter('KeyD', 300)).toBe('running');
  expect(await poseAfter('ArrowLeft', 300)).toBe('standing');
  expect(await poseAfter('Space', 100)).toBe('rising');
  expect(await poseAfter('KeyW', 350)).toBe('falling');
});

test.each(['Space', 'ArrowUp', 'KeyW'])('a tap on %s between two ticks still jumps', async (code) => {
  const game = await started([FLAT]);
  game.input.keyDown(code);
  game.input.keyUp(code);
  await game.wait(50);
  expect(poseOf(stateOf(game))).toBe('rising');
});

test('a tap on down between two ticks still drops', async () => {
  const game = await started(['S\n=\n.\n#']);
  game.input.keyDown('KeyS');
  game.input.keyUp('KeyS');
  await game.wait(500);
  expect(stateOf(game).hero.y).toBe(34);
});

test('finishing a level keeps its time and unlocks the next, also after a reload', async () => {
  const game = await playGame(Jump);
  expect(game.session.referee.isLocked('level-2')).toBe(true);
  await playWith(game, pilot, 60);
  expect(game.shown().scene).toBe('levelDone');

  const { referee } = (await playGame(Jump, { storage: game.storage })).session;
  expect(['level-2', 'level-3'].map(referee.isLocked)).toEqual([false, true]);
  expect(await referee.scoreboard.results('time-1')).toMatchObject([{ time: game.session.snapshot().time }]);
});

test('the title tells the keys', async () => {
  const { model } = (await playGame(Jump)).shown();
  expect(model).toMatchObject({ banner: { lines: expect.arrayContaining(['intro.keys']) } });
});

test('finishing an own level unlocks nothing', async () => {
  const game = await started(['S\n#', FLAT]);
  game.input.keyDown('KeyD');
  await game.wait(1000);
  expect(game.shown().scene).toBe('levelDone');
  expect(game.session.referee.isLocked('level-2')).toBe(true);
});
