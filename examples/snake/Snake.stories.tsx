import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameMeta, staged } from '../../.storybook/games.tsx';
import { Snake } from './index.ts';

export default { title: 'Embedding/Your own game', ...gameMeta(Snake) } satisfies Meta;

export const Playable: StoryObj = {};

export const Crashed: StoryObj = staged(Snake, async ({ input, wait }) => {
  input.keyDown('Space');
  await wait(3000);
});
