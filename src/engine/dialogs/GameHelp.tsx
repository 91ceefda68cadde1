import type { ReactNode } from 'react';
import type { Texts } from '../../i18n/index.ts';
import { useKeyName } from '../realtime/dialogs/useKeyName.ts';
import { keysOf, type Controls } from '../realtime/controls.ts';
import type { Game } from '../view/game.ts';
import { useGameTexts } from '../view/useGameTexts.ts';
import { useLoaded } from '../view/useLoaded.ts';
import { HelpArticle } from './HelpArticle.tsx';
import { dialogTexts } from './texts.ts';

interface GameHelpProps {
  game: Game;
  /** The keys that the player has chosen. */
  keys?: Record<string, string>;
}

/**
 * A game's `help.*` texts in their order. A key ending in `.title` is a heading, `help.key.*` is a row
 * `keys = meaning` in the table of keys, and any other is a paragraph.
 */
export function GameHelp({ game, keys = {} }: GameHelpProps): ReactNode {
  const { help, texts } = game.definition;
  const loaded = useLoaded(help);
  const source = help ? loaded : texts;
  return source && <HelpPage game={game} keys={keys} source={source} />;
}

function HelpPage({ game, keys, source }: Required<GameHelpProps> & { source: Texts }): ReactNode {
  const t = useGameTexts(game, source, dialogTexts);
  const keyName = useKeyName();
  const { controls } = game.definition as { controls?: Controls };
  const all = Object.keys(source.dictionaries.en!).filter((key) => key.startsWith('help.'));
  const isRow = (key: string): boolean => key.startsWith('help.key.');
  const rows = [
    ...Object.keys(controls ?? {}).map((name) => [
      keysOf(controls!, name, keys).map(keyName).join(', '),
      t(`control.${name}`),
    ]),
    ...[
      ...all.filter(isRow),
      controls ? 'keys.pauseRealtime' : 'keys.pause',
      'keys.newGame',
      'keys.menu',
    ].map((key) => t(key).split(' = ')),
  ];
  return <HelpArticle paragraphs={all.filter((key) => !isRow(key))} rows={rows} t={t} />;
}
