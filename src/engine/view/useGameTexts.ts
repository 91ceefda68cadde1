import { useTranslate, type Texts, type Translate } from '../../i18n/index.ts';
import { themeTexts } from '../../theme/index.ts';
import { engineTexts } from '../texts.ts';
import type { Game } from './game.ts';

/** A game's texts, and behind them the engine's. */
export function useGameTexts({ definition, texts }: Game, ...more: Texts[]): Translate {
  return useTranslate<Texts[]>(definition.texts, ...more, ...texts, engineTexts, themeTexts);
}
