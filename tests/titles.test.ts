import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTranslator, languages } from '../src/i18n/index.ts';
import { games } from '../src/index.ts';
import { loadGame } from '../src/shell/app.ts';

test('the desktop has every game', () => {
  expect(new Set(games.map(({ id }) => id))).toEqual(new Set(readdirSync('src/games')));
});

test.each(games)('the desktop calls $id what it calls itself', async (app) => {
  const { definition } = await loadGame(app);
  expect(definition.rules.id).toBe(app.id);
  for (const translator of languages.map((language) => createTranslator(language))) {
    expect(translator.bind([app.title.texts])(app.title.key)).toBe(
      translator.bind([definition.texts])('title'),
    );
  }
});
