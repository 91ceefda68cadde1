import type { ReactNode } from 'react';
import type { Game } from '../../engine/view/game.ts';
import { Loading } from '../../engine/view/Loading.tsx';
import { useLoaded } from '../../engine/view/useLoaded.ts';
import { useTranslate } from '../../i18n/index.ts';
import { gameOf, loaderOf, type App } from '../app.ts';
import { menuTexts } from './menuTexts.ts';

interface GamePageProps {
  app: App;
  children: (game: Game) => ReactNode;
}

/** Loads an app's code in order to tell about its game. */
export function GamePage({ app, children }: GamePageProps): ReactNode {
  const t = useTranslate(menuTexts);
  const loader = loaderOf(app.component);
  const loaded = useLoaded(loader);
  const game = gameOf(loaded ?? app.component);
  if (game) return children(game);
  return loader && !loaded ? <Loading /> : <p className="cde-empty">{t('noGame')}</p>;
}
