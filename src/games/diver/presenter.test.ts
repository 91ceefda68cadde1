import { expect, test } from 'vitest';
import { playGame, type PlayedGame } from '../../engine/index.ts';
import { Diver } from './index.ts';
import type { DiverTypes } from './presenter.ts';
import { verify } from './rules.ts';

function press({ input }: PlayedGame, ...codes: string[]) {
  for (const code of codes) {
    input.keyDown(code);
    input.keyUp(code);
  }
}

function modelOf(game: PlayedGame) {
  return game.shown().model as DiverTypes['model'];
}

function statusOf(game: PlayedGame) {
  return Object.fromEntries(modelOf(game).status.map(({ label, value }) => [label, value]));
}

test('shows level, pearls, lives and time; a held key moves only once', async () => {
  const game = await playGame(Diver, { levels: ['DPP.P'] });
  press(game, 'Space');
  game.input.keyDown('KeyD');
  game.input.keyDown('KeyD', { repeat: true });
  await game.wait(2100);
  expect(statusOf(game)).toEqual({
    'status.level': 1,
    pearls: 1,
    remaining: 2,
    'status.lives': 3,
    'status.time': 2,
  });
});

test('only the title tells the keys', async () => {
  const game = await playGame(Diver);
  expect(modelOf(game).banner?.lines).toContain('intro.keys');
  press(game, 'Space', 'Escape');
  expect(modelOf(game).banner?.lines).not.toContain('intro.keys');
});

test('introduces the next level in its own words, and the clock waits', async () => {
  const game = await playGame(Diver, { levels: ['DP', '; Grotto\n; Go left\nPD'] });
  press(game, 'Space', 'ArrowRight');
  await game.wait(5000);
  expect(game.shown().scene).toBe('levelDone');
  expect(modelOf(game).banner?.lines).toEqual([
    { key: 'scene.level', values: { number: 2, title: 'Grotto' } },
    { key: 'text', values: { text: 'Go left' } },
  ]);
  press(game, 'Space', 'KeyA');
  await game.wait();
  expect(game.shown().scene).toBe('over');
  expect(verify(game.results[0]!.record)).toMatchObject({ won: true, score: 2, time: 0 });
});

test('announces a catch, and asks for a name after the last life', async () => {
  const game = await playGame(Diver);
  press(game, 'Space');
  for (const lives of [2, 1, 0]) {
    press(game, ...Array<string>(6).fill('ArrowDown'));
    for (let second = 0; second < 30 && statusOf(game)['status.lives'] !== lives; second++)
      await game.wait(1000);
    expect(game.shown().spoken.phrases).toEqual([{ key: 'caught', values: { lives } }]);
  }
  await game.wait(3000);
  expect(game.shown().dialog).toMatchObject({ name: 'name' });
});
