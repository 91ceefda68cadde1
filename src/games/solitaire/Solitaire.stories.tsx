import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameMeta, staged } from '../../../.storybook/games.tsx';
import type { PlayedGame } from '../../engine/index.ts';
import type { State } from './domain/game.ts';
import { runSlices } from './domain/solver/decide.ts';
import { advise } from './domain/solver/solve.ts';
import { Solitaire } from './index.ts';

export default { title: 'Games/Solitaire', ...gameMeta(Solitaire) } satisfies Meta;

function playWinningLine({ session }: PlayedGame, moves: number = Infinity): void {
  const { position } = session.snapshot().state as State;
  for (const action of runSlices(advise(position))!.moves.slice(0, moves)) {
    session.dispatch({ type: 'act', action });
  }
}

export const Playable: StoryObj = {};

export const Hint: StoryObj = staged(
  Solitaire,
  async (played) => {
    playWinningLine(played, 40);
    played.session.send({ type: 'hint' });
    await played.wait(1500);
  },
  { preset: 'drawThree' },
);

export const LeftHandedOnAPhone: StoryObj = staged(
  Solitaire,
  (played) => {
    played.session.dispatch({ type: 'settings', change: { leftHanded: true, fourColours: true } });
    playWinningLine(played, 60);
  },
  { preset: 'drawThree', style: { width: 360, height: 640 } },
);

export const Paused: StoryObj = staged(Solitaire, (played) => {
  playWinningLine(played, 5);
  played.session.dispatch({ type: 'pause' });
});

export const NoLongerWinnable: StoryObj = staged(
  Solitaire,
  async ({ session, wait }) => {
    for (let draws = 0; draws < 24; draws++) session.send({ type: 'draw' });
    session.send({ type: 'check' });
    await wait(1500);
  },
  { preset: 'vegasOne' },
);

export const Won: StoryObj = staged(Solitaire, async (played) => {
  playWinningLine(played);
  await played.wait(1000);
});

export const DealByNumber: StoryObj = staged(Solitaire, ({ session }) =>
  session.dispatch({ type: 'dialog', name: 'dealNumber' }),
);

export const Help: StoryObj = staged(Solitaire, ({ session }) =>
  session.dispatch({ type: 'dialog', name: 'help' }),
);
