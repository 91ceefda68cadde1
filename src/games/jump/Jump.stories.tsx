import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameMeta, staged } from '../../../.storybook/games.tsx';
import { playWith } from '../../engine/index.ts';
import { pilot } from './domain/pilot.ts';
import type { State } from './domain/state.ts';
import { Jump } from './index.ts';

export default { title: 'Games/Jump', ...gameMeta(Jump) } satisfies Meta;

const GARDEN = `; The Garden
; Mind the beetle.
..........ooo.............o.o.o
.........=====
.S..............B...!...........C
######..##############.M------.#####`;

function playing(preset: string, seconds: number): StoryObj {
  return staged(Jump, (game) => playWith(game, pilot, seconds), { preset });
}

export const Playable: StoryObj = {};

export const OwnLevel: StoryObj = { args: { levels: [GARDEN] } };

export const Title: StoryObj = staged(Jump, () => undefined);

export const Playing: StoryObj = playing('level-3', 4);

export const Cavern: StoryObj = playing('level-4', 4);

export const Paused: StoryObj = staged(Jump, async (game) => {
  await playWith(game, pilot, 4);
  game.session.dispatch({ type: 'pause' });
});

export const LevelDone: StoryObj = playing('level-1', 60);

export const Won: StoryObj = playing('level-8', 60);

export const Lost: StoryObj = staged(
  Jump,
  (game) => playWith(game, (state: State) => pilot(state, 'r'.repeat(600)), 60),
  { preset: 'level-4' },
);

export const BestTimes: StoryObj = staged(Jump, async (game) => {
  await playWith(game, pilot, 60);
  const [result] = await game.session.referee.scoreboard.results('time-1');
  game.session.dispatch({ type: 'dialog', name: 'scores', data: result });
});

export const Help: StoryObj = staged(Jump, ({ session }) =>
  session.dispatch({ type: 'dialog', name: 'help' }),
);

export const FaultyLevel: StoryObj = staged(Jump, () => undefined, { levels: ['S.?.S\n#####'] });
