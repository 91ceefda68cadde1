import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { fn } from 'storybook/test';
import { playGame, type GameComponent, type PlayedGame, type PlayOptions } from '../src/engine/index.ts';
import { Game } from '../src/engine/view/Game.test-support.tsx';
import { GameFrame } from '../src/engine/view/GameFrame.tsx';
import { languages } from '../src/i18n/index.ts';
import { DialogHost, palettes, ThemeRoot } from '../src/theme/index.ts';

/** Spread this into a game's story file: every story is then the playable game, with a control for each prop. */
export function gameMeta(game: GameComponent, ownProps: Meta['argTypes'] = {}): Omit<Meta, 'title'> {
  const { definition } = game.game;
  const levels = {
    control: 'object',
    description: 'Texts of levels to play instead of the built-in ones.',
  } as const;
  return {
    component: Game,
    render: (args) => <Game game={game} {...args} />,
    args: { storage: 'memory', onFinish: fn() },
    argTypes: {
      game: { table: { disable: true } },
      preset: { control: 'select', options: Object.keys(definition.rules.presets) },
      theme: { control: 'select', options: Object.keys(palettes) },
      locale: { control: 'select', options: languages },
      storage: { control: 'select', options: ['memory', 'browser'] },
      ...('parseLevel' in definition && { levels }),
      ...ownProps,
    },
  };
}

/** A story that plays the real game on a test clock, and shows it as the script leaves it. */
export function staged(
  game: GameComponent,
  script: (played: PlayedGame) => unknown,
  { style, ...options }: PlayOptions & { style?: CSSProperties } = {},
): StoryObj {
  async function load(): Promise<{ played: PlayedGame }> {
    const played = await playGame(game, { seed: 1, ...options });
    await script(played);
    await played.wait();
    return { played };
  }
  return {
    loaders: [load],
    parameters: { controls: { disable: true } },
    render: (_args, { loaded }) => (
      <ThemeRoot className="cde-game" data-game={game.game.definition.rules.id} style={style}>
        <DialogHost>
          <GameFrame game={game.game} session={(loaded.played as PlayedGame).session} menuBar ownProps={{}} />
        </DialogHost>
      </ThemeRoot>
    ),
  };
}
