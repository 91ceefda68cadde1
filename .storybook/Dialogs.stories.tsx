import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent, within } from 'storybook/test';
import { Mines } from '../src/games/mines/index.ts';
import { autoplay } from '../src/games/mines/autoplay.test-support.ts';
import { Diver } from '../src/games/diver/index.ts';
import type { PlayedGame } from '../src/engine/index.ts';
import { staged } from './games.tsx';

/** The dialogs that the engine gives every game. */
export default { title: 'Games/Standard dialogs' } satisfies Meta;

const style = { width: 640, height: 520 };

async function win({ session, wait }: PlayedGame, pace: number): Promise<void> {
  session.dispatch({ type: 'closeDialog' }, { type: 'newGame', preset: 'beginner' });
  const player = autoplay.createPlayer() as (state: unknown) => readonly unknown[];
  while (session.scene === 'playing') {
    for (const action of player(session.snapshot().state)) {
      await wait(pace);
      session.dispatch({ type: 'act', action });
    }
  }
  await wait(2000);
}

function afterWins(name: string | undefined, paces: number[] = [900, 1300, 700, 1100, 500]): StoryObj {
  async function script(played: PlayedGame): Promise<void> {
    for (const pace of paces) await win(played, pace);
    if (name)
      played.session.dispatch({
        type: 'dialog',
        name,
        data: name === 'scores' ? played.shown().dialog?.data : undefined,
      });
  }
  return staged(Mines, script, { style });
}

export const Name: StoryObj = afterWins(undefined, [900]);
export const HighScores: StoryObj = afterWins('scores');
export const NoScoresYet: StoryObj = afterWins('scores', []);
export const Statistics: StoryObj = afterWins('statistics');
export const Replays: StoryObj = afterWins('replays');
export const ReplayViewer: StoryObj = {
  ...afterWins('replays', [900]),
  async play({ canvasElement }) {
    await userEvent.dblClick(await within(canvasElement).findByRole('option', {}, { timeout: 10_000 }));
  },
};
export const HowToPlay: StoryObj = afterWins('help', []);
export const About: StoryObj = afterWins('about', []);
export const Controls: StoryObj = staged(
  Diver,
  ({ session }) => session.dispatch({ type: 'dialog', name: 'controls' }),
  { style },
);
export const LevelProblems: StoryObj = staged(
  Diver,
  ({ session }) => session.openFile(new File(['D.?D\n##\n....'], 'cave.txt')),
  { style },
);
