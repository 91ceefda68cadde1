import { expect, test } from 'vitest';
import english from '../../../locales/en/bricks.json';
import { playGame, playWith, type PlayedGame } from '../../engine/index.ts';
import { builtInLevels } from './domain/levels.ts';
import { Bricks } from './index.ts';
import { parseLevel, pilot, type State } from './rules.ts';

async function begin(keepMoving = false) {
  const game = await playGame(Bricks, { seed: 1 });
  game.session.dispatch({ type: 'settings', change: { keepMoving } }, { type: 'resume' });
  return game;
}

const stateOf = ({ session }: PlayedGame) => session.snapshot().state as State;

/** -1, 0 or 1 for how the paddle moves in the next moment. */
async function motion(game: PlayedGame): Promise<number> {
  const { position } = stateOf(game).paddle;
  await game.wait(60);
  return Math.sign(stateOf(game).paddle.position - position);
}

function tap({ input }: PlayedGame, key: string) {
  input.keyDown(key);
  input.keyUp(key);
}

test('the paddle moves while a key is held, the later of two keys wins, and Down stops it', async () => {
  const game = await begin();
  const seen = [];
  for (const change of ['+KeyA', '+ArrowRight', '+Space', '-ArrowRight', '+KeyS', '-KeyS', '-KeyA']) {
    game.input[change.startsWith('+') ? 'keyDown' : 'keyUp'](change.slice(1));
    seen.push(await motion(game));
  }
  expect(seen).toEqual([-1, 1, 1, -1, 0, -1, 0]);
});

test('with Keep Moving a tap sets it going, until Down stops it', async () => {
  const game = await begin(true);
  const seen = [];
  for (const key of ['KeyD', 'Space', 'ArrowLeft', 'ArrowDown']) {
    tap(game, key);
    seen.push(await motion(game));
  }
  expect(seen).toEqual([1, 1, -1, 0]);
});

test.each([
  { touch: false, held: [false, false] },
  { touch: true, held: [true, false] },
])('a click launches when it begins, a touch when it ends (touch: $touch)', async ({ touch, held }) => {
  const game = await begin();
  const seen = ['down', 'up'].map((phase) => {
    game.session.send({ type: 'pointer', phase, x: 100.4, y: 0, id: 1, button: 0, touch, shift: false });
    return stateOf(game).balls[0].held !== null;
  });
  await game.wait(200);
  expect(seen).toEqual(held);
  expect(stateOf(game).paddle.position).toBe(100);
});

test('after a level, the banner introduces the next one', async () => {
  const game = await playGame(Bricks, { seed: 1, levels: ['111', '; Second\n2'] });
  await playWith(game, pilot, 60);
  expect(game.shown()).toMatchObject({
    scene: 'levelDone',
    model: { banner: { lines: [{ values: { number: 2, title: 'Second' } }] } },
  });
});

test('the twelve built-in levels have their titles among the texts', () => {
  const titles = Object.entries(english).flatMap(([key, text]) =>
    /^stage\.\d+\.title$/.test(key) ? [text] : [],
  );
  expect(builtInLevels.map((text) => parseLevel(text).title)).toEqual(titles);
  expect(titles).toHaveLength(12);
});
