import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameMeta, staged } from '../../../.storybook/games.tsx';
import { playWith, type PlayedGame } from '../../engine/index.ts';
import { autoplay } from './autoplay.test-support.ts';
import { builtInLevels } from './domain/levels.ts';
import { Bricks } from './index.ts';
import { pilot } from './rules.ts';
import image from './view/sheet.png?no-inline';
import atlas from './view/sheet.xml?raw';

const skin = {
  control: 'object',
  description: 'Another sprite sheet: `{ atlas, image }`, the XML text and the URL.',
} as const;

export default { title: 'Games/Bricks', ...gameMeta(Bricks, { skin }) } satisfies Meta;

const SMILE = `; Smile
; Mind the teeth.
  66   66
  66   66

1         1
 1SSSGSSS1
  1111111`;

const lose = (game: PlayedGame): Promise<void> => playWith(game, autoplay.createPlayer(), 300);
const clear = (game: PlayedGame): Promise<void> => playWith(game, pilot, 300);

export const Playable: StoryObj = {};

export const OwnLevel: StoryObj = { args: { levels: [SMILE] } };

/** The built-in sheet with another atlas, in which the ten colours are counted backwards. */
export const OwnSkin: StoryObj = {
  args: { skin: { image, atlas: atlas.replace(/brick-(\d)/g, (_, digit) => `brick-${9 - Number(digit)}`) } },
};

export const Title: StoryObj = staged(Bricks, () => undefined);

export const Playing: StoryObj = staged(Bricks, (game) => playWith(game, pilot, 20), {
  levels: [builtInLevels[6]!],
});

export const Paused: StoryObj = staged(Bricks, async (game) => {
  await playWith(game, pilot, 20);
  game.session.dispatch({ type: 'pause' });
});

export const LevelDone: StoryObj = staged(Bricks, clear);

export const Won: StoryObj = staged(Bricks, clear, { levels: [SMILE] });

export const Lost: StoryObj = staged(Bricks, lose);

export const NewHighScore: StoryObj = staged(Bricks, async (game) => {
  await lose(game);
  await game.wait(3000);
});

export const Help: StoryObj = staged(Bricks, ({ session }) =>
  session.dispatch({ type: 'dialog', name: 'help' }),
);

export const FaultyLevel: StoryObj = staged(Bricks, () => undefined, { levels: ['GG?G\nG##G'] });

export const FaultySkin: StoryObj = {
  args: { skin: { image, atlas: atlas.replace('"ball"', '"marble"') } },
  tags: ['shows-a-crash'],
};
