import { expect, test } from 'vitest';
import { dialogTexts } from '../../engine/dialogs/texts.ts';
import { createTranslator, languages, mnemonicOf } from '../../i18n/index.ts';
import { managerTexts } from './manager/texts.ts';
import { menuTexts } from './menuTexts.ts';
import { scoresTexts } from './scores/texts.ts';
import { styleTexts } from './style/texts.ts';

const BAR = ['menu.file', 'menu.help'];
const prefixed = (prefix: string, names: string) => names.split(' ').map((name) => `${prefix}.${name}`);

const ACTIVE_TOGETHER = [
  [...BAR, 'color', 'font', 'backdrop', 'language', 'sound'],
  prefixed('color', 'add derive delete import export classic'),
  prefixed('mixer', 'hue saturation lightness red green blue code'),
  prefixed('sound', 'on volume test'),
  [...BAR, 'selected', 'view'],
  ['open', 'howToPlay'],
  ['large', 'small', 'sorted'],
  [...BAR, 'export', 'import'],
  ['export', 'import', 'menu.close'],
  [...BAR, 'play', 'scores.table'],
];

test.each(languages)('labels that are active together have different mnemonics in %s', (language) => {
  const t = createTranslator(language).bind([menuTexts, styleTexts, managerTexts, scoresTexts, dialogTexts]);
  for (const keys of ACTIVE_TOGETHER) {
    const letters = keys.map((key) => mnemonicOf(t(key)));
    expect({ keys, letters }).toEqual({ keys, letters: [...new Set(letters)].filter(Boolean) });
  }
});
