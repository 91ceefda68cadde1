import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameMeta, staged } from '../../../.storybook/games.tsx';
import type { PlayedGame } from '../../engine/index.ts';
import { board } from './boards.test-support.ts';
import { writeCode } from './domain/code.ts';
import { dailyOptions } from './domain/daily.ts';
import { Mines } from './index.ts';
import { awaitAdvice, modelOf, playWell, send, stepOnMine } from './play.test-support.ts';

export default { title: 'Games/Mines', ...gameMeta(Mines) } satisfies Meta;

/** Goes on from the middle of an Intermediate game. */
function underWay(script: (game: PlayedGame) => unknown): StoryObj {
  return staged(
    Mines,
    (game) => {
      playWell(game, 25);
      return script(game);
    },
    { preset: 'intermediate' },
  );
}

function dialog(name: string, data?: unknown): (game: PlayedGame) => void {
  return ({ session }) => session.dispatch({ type: 'dialog', name, data });
}

async function afterWins(game: PlayedGame, name: string): Promise<void> {
  for (let wins = 0; wins < 6; wins++) {
    send(game, { type: 'newGame' });
    playWell(game);
    await game.wait();
  }
  dialog(name)(game);
}

export const Playable: StoryObj = {};

export const Playing: StoryObj = underWay(() => {});

export const Pressed: StoryObj = staged(Mines, (game) =>
  send(game, { type: 'pointer', phase: 'down', buttons: 4, cell: 40 }),
);

export const Paused: StoryObj = underWay(({ session }) => session.dispatch({ type: 'pause' }));

export const Hint: StoryObj = underWay((game) => {
  send(game, { type: 'hint' });
  return awaitAdvice(game);
});

export const Probabilities: StoryObj = underWay((game) => {
  send(game, { type: 'odds' });
  return awaitAdvice(game);
});

export const Won: StoryObj = staged(Mines, (game) => playWell(game));

export const Lost: StoryObj = underWay((game) => {
  stepOnMine(game);
  return awaitAdvice(game);
});

export const QuestionMarks: StoryObj = underWay((game) => {
  const cell = modelOf(game).signs.join('').indexOf('#');
  game.session.dispatch({ type: 'settings', change: { questionMarks: true } });
  send(game, { type: 'flag', cell }, { type: 'flag', cell });
});

export const DailyBoard: StoryObj = staged(Mines, ({ session }) => {
  const { today } = session.snapshot();
  session.dispatch({ type: 'newGame', options: dailyOptions(today), seed: today, table: 'daily' });
});

export const LargestBoard: StoryObj = staged(Mines, (game) => {
  game.session.dispatch({ type: 'newGame', options: { width: 200, height: 200, mines: 5000, fair: true } });
  playWell(game, 1);
});

export const CustomBoard: StoryObj = staged(Mines, dialog('custom'));

export const TooDenseToBeFair: StoryObj = staged(Mines, (game) => {
  game.session.dispatch({ type: 'newGame', options: { width: 16, height: 16, mines: 150, fair: false } });
  dialog('custom')(game);
});

export const Share: StoryObj = underWay((game) => {
  stepOnMine(game);
  dialog('share')(game);
});

export const ShareWhileRanked: StoryObj = underWay(dialog('share'));

export const OpenBoard: StoryObj = staged(Mines, dialog('open'));

export const LinkDuringGame: StoryObj = underWay((game) =>
  send(game, { type: 'link', text: writeCode(board('S... .... ..*. *...')) }),
);

export const DamagedCode: StoryObj = staged(Mines, dialog('open', 'm1-9-9-40-0g21'));

export const TruncatedFile: StoryObj = staged(Mines, ({ session }) =>
  session.openFile(new File([Uint8Array.of(9, 9, 0, 10, 1)], 'board.mbf')),
);

export const HighScores: StoryObj = staged(Mines, (game) => afterWins(game, 'scores'));

export const Statistics: StoryObj = staged(Mines, (game) => afterWins(game, 'statistics'));
