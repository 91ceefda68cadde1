import { withoutMnemonic, type Translate } from '../../i18n/index.ts';
import type { GameDefinition } from '../definition.ts';
import type { Game } from '../view/game.ts';
import { useGameTexts } from '../view/useGameTexts.ts';
import { dialogTexts } from './texts.ts';

export function useDialogTexts(game: Game): Translate {
  return useGameTexts(game, dialogTexts);
}

export function tablesOf({ scores, rules }: GameDefinition): readonly string[] {
  return scores.tables ?? Object.keys(rules.presets);
}

export function tableName(t: Translate, table: string): string {
  const key = [`table.${table}`, `preset.${table}`].find((candidate) => t.has(candidate));
  return key ? withoutMnemonic(t(key)) : table;
}
