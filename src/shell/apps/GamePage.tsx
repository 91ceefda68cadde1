import type { ReactNode } from 'react';
import type { Game } from '../../engine/view/game.ts';
import { useLoaded } from '../../engine/view/useLoaded.ts';
import { useTranslate } from '../../i18n/index.ts';
import { gameOf, loaderOf, type App } from '../app.ts';
import { shellTexts } from '../texts.ts';
import { menuTexts } from './menuTexts.ts';

interface GamePageProps {
  app: App;
  children: (game: Game) => ReactNode;
}

/** Loads an app's code in order to tell about its game. */
export function GamePage({ app, children }: GamePageProps): ReactNode {
  const t = useTranslate(menuTexts, shellTexts);
  const loader = loaderOf(app.component);
  const loaded = useLoaded(loader);
  const game = gameOf(loaded ?? app.component);
  if (game) return children(game);
  return <p className="cde-empty">{t(loader && !loaded ? 'window.loading' : 'noGame')}</p>;
}
