import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameMeta, staged } from '../../../.storybook/games.tsx';
import { playWith, type PlayedGame } from '../../engine/index.ts';
import { autoplay } from './autoplay.test-support.ts';
import { builtInLevels } from './domain/levels.ts';
import { pilot } from './domain/pilot.ts';
import { Diver } from './index.ts';

export default { title: 'Games/Diver', ...gameMeta(Diver) } satisfies Meta;

const GROTTO = `; The Grotto
; One shark, three pearls.
##..D....#
#........#
#.H....P.#
#P.###...#
###...P.##
##########`;

async function lose(game: PlayedGame): Promise<void> {
  await playWith(game, autoplay.createPlayer(), 60);
  await playWith(game, autoplay.createPlayer(), 120);
}

export const Playable: StoryObj = {};

export const OwnLevel: StoryObj = { args: { levels: [GROTTO] } };

export const Title: StoryObj = staged(Diver, () => undefined);

export const Playing: StoryObj = staged(Diver, (game) => playWith(game, pilot, 4), {
  levels: [builtInLevels[6]!],
});

export const NoPearlInSight: StoryObj = staged(Diver, ({ input }) => input.keyDown('Space'), {
  levels: [`D${'.'.repeat(40)}P`],
});

export const Paused: StoryObj = staged(Diver, async (game) => {
  await playWith(game, pilot, 4);
  game.session.dispatch({ type: 'pause' });
});

export const LevelDone: StoryObj = staged(Diver, (game) => playWith(game, pilot, 60));

export const Won: StoryObj = staged(Diver, (game) => playWith(game, pilot, 60), { levels: [GROTTO] });

export const Lost: StoryObj = staged(Diver, lose);

export const NewHighScore: StoryObj = staged(Diver, async (game) => {
  await lose(game);
  await game.wait(3000);
});

export const Help: StoryObj = staged(Diver, ({ session }) =>
  session.dispatch({ type: 'dialog', name: 'help' }),
);

export const FaultyLevel: StoryObj = staged(Diver, () => undefined, { levels: ['D.#P\n.?##\nD.#'] });
