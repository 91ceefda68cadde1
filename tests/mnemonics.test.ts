import { expect, test } from 'vitest';
import { dialogTexts } from '../src/engine/dialogs/texts.ts';
import { dialogTexts as minesDialogTexts } from '../src/games/mines/dialogs/texts.ts';
import { createTranslator, languages, mnemonicOf } from '../src/i18n/index.ts';

/** The games' dialogs that have more than one mnemonic. */
const DIALOGS = [
  ['replay.watch', 'replay.import'],
  ['replay.play', 'replay.position', 'replay.speed', 'replay.export'],
  ['replay.pause', 'replay.position', 'replay.speed', 'replay.export'],
  ['custom.width', 'custom.height', 'custom.mines', 'custom.classic'],
  ['share.link', 'share.code', 'share.copy', 'share.save'],
  ['open.code', 'open.file'],
];

test.each(languages)("no two labels in a game's dialog share a mnemonic in %s", (language) => {
  const t = createTranslator(language).bind([minesDialogTexts, dialogTexts]);
  for (const keys of DIALOGS) {
    const letters = keys.map((key) => mnemonicOf(t(key)));
    expect({ keys, letters }).toEqual({ keys, letters: [...new Set(letters)].filter(Boolean) });
  }
});
