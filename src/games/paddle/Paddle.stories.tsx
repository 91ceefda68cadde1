import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameMeta, staged } from '../../../.storybook/games.tsx';
import { playWith, steeringByPointer, type PlayedGame } from '../../engine/index.ts';
import { autoplay } from './autoplay.test-support.ts';
import { COURT } from './domain/court.ts';
import { Paddle } from './index.ts';
import type { Action, State } from './rules.ts';

export default { title: 'Games/Paddle', ...gameMeta(Paddle) } satisfies Meta;

/** Takes every ball with the end of the paddle. */
function slice({ ball, players: [{ paddle }] }: State): Action[] {
  const isOff = ball.x < 120 && Math.abs(ball.y + 24 - paddle.position) > 4;
  return isOff ? [[0, steeringByPointer(ball.y + 24, COURT.height)]] : [];
}

const rally = (game: PlayedGame): Promise<void> => playWith(game, autoplay.createPlayer(), 20);
const win = (game: PlayedGame): Promise<void> => playWith(game, slice, 600);

export const Playable: StoryObj = {};

export const TwoPlayers: StoryObj = { args: { preset: 'duel' } };

export const Upright: StoryObj = { args: { style: { width: 360, height: 640 } } };

export const Title: StoryObj = staged(Paddle, () => undefined);

export const Playing: StoryObj = staged(Paddle, rally);

export const Paused: StoryObj = staged(Paddle, async (game) => {
  await rally(game);
  game.session.dispatch({ type: 'pause' });
});

export const Won: StoryObj = staged(Paddle, win);

export const Lost: StoryObj = staged(Paddle, (game) => playWith(game, () => [], 600), { preset: 'hard' });

export const NewHighScore: StoryObj = staged(Paddle, async (game) => {
  await win(game);
  await game.wait(3000);
});

export const Help: StoryObj = staged(Paddle, ({ session }) =>
  session.dispatch({ type: 'dialog', name: 'help' }),
);
