import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { describe, expect, test } from 'vitest';
import { dialogTexts } from '../src/engine/dialogs/texts.ts';
import { playGame } from '../src/engine/index.ts';
import { engineTexts } from '../src/engine/texts.ts';
import { createTranslator, defineTexts, languages, mnemonicOf } from '../src/i18n/index.ts';
import { allGames, autoplayFor } from './support/games.ts';

const PLURAL = /_(zero|one|two|few|many|other)$/;
const files = readdirSync('locales/en');
const read = (language, file) => JSON.parse(readFileSync(`locales/${language}/${file}`, 'utf8'));
const argumentsOf = (text) => [...new Set(text.match(/(?<=\{\{)[^}]*/g))].sort((a, b) => a.localeCompare(b));

describe.each(languages)('%s', (language) => {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;

  test('has the namespaces of English', () => {
    expect(readdirSync(`locales/${language}`)).toEqual(files);
  });

  test.each(files)('%s has every key and plural form, no spare one, and the same arguments', (file) => {
    const [english, own] = [read('en', file), read(language, file)];
    const wanted = Object.keys(english).flatMap((key) =>
      PLURAL.test(key) ? forms.map((form) => key.replace(PLURAL, `_${form}`)) : [key],
    );
    expect(new Set(Object.keys(own))).toEqual(new Set(wanted));

    for (const [key, text] of Object.entries(own)) {
      const model = english[key] ?? english[key.replace(PLURAL, '_other')];
      expect({ key, arguments: argumentsOf(text) }).toEqual({ key, arguments: argumentsOf(model) });
      expect(`${key}: ${mnemonicOf(text)}`).toMatch(/: [a-z\d]?$/);
      expect({ key, columns: text.split(' = ').length }).toEqual({ key, columns: model.split(' = ').length });
      expect(text.trim()).not.toBe('');
    }
  });

  test('every text reads as i18next would give it', async () => {
    for (const file of files) {
      const translation = read(language, file);
      const ours = createTranslator(language).bind([defineTexts(file, { en: {}, [language]: translation })]);
      const theirs = await createInstance().init({
        lng: language,
        resources: { [language]: { translation } },
        keySeparator: false,
        nsSeparator: false,
      });
      for (const [form, text] of Object.entries(translation)) {
        for (const count of [0, 1, 2]) {
          const [key, replace] = [
            form.replace(PLURAL, ''),
            { ...Object.fromEntries(argumentsOf(text).map((name) => [name, name])), count },
          ];
          expect(ours(key, replace)).toBe(theirs(key, { count, replace }));
        }
      }
    }
  });
});

/** The keys that the browser or the system keeps. */
const RESERVED = /^(Alt\+(F4|Tab)|Ctrl\+(Shift\+)?[QWTN\d]|F5|F11|F12)$/;

describe.each(allGames)('$id', ({ Game, autoplay }) => {
  const { definition, texts } = Game.game;
  const translator = (language) =>
    createTranslator(language).bind([definition.texts, dialogTexts, ...texts, engineTexts]);

  async function menuBars() {
    const game = await playGame(Game, { preset: autoplay.preset, seed: autoplay.seed });
    game.session.setSurroundings({ onExit: () => {} });
    const fresh = game.shown().menus;
    autoplayFor(game, autoplay, 2);
    return [fresh, game.shown().menus];
  }
  const panesOf = (entries) => {
    const items = entries.filter((entry) => entry !== 'separator');
    return [items, ...items.flatMap((item) => (item.entries ? panesOf(item.entries) : []))];
  };

  test.each(languages)('no two entries of one menu share a mnemonic in %s', async (language) => {
    const t = translator(language);
    for (const pane of (await menuBars()).flatMap(panesOf)) {
      const labels = pane.map((item) => t(item.label)).filter(mnemonicOf);
      const clashes = labels.filter((a, index) =>
        labels.some((b, other) => other !== index && mnemonicOf(a) === mnemonicOf(b)),
      );
      expect(clashes).toEqual([]);
    }
  });

  test('shortcuts are unique, and none is kept by the browser', async () => {
    for (const bar of await menuBars()) {
      const shortcuts = panesOf(bar).flatMap((pane) => pane.flatMap((item) => item.shortcut ?? []));
      expect(shortcuts).toEqual([...new Set(shortcuts)]);
      expect(shortcuts.filter((shortcut) => RESERVED.test(shortcut))).toEqual([]);
    }
  });

  test('has the texts that the engine looks up by name', async () => {
    const t = translator('en');
    const keys = [
      'title',
      'about',
      ...Object.keys(definition.rules.presets).map((name) => `preset.${name}`),
      ...Object.keys(definition.controls ?? {}).map((name) => `control.${name}`),
      ...(definition.scores.tables ?? []).map(
        (name) => `${name in definition.rules.presets ? 'preset' : 'table'}.${name}`,
      ),
    ];
    expect(keys.filter((key) => !t.has(key))).toEqual([]);
    expect(Object.keys((await definition.help()).dictionaries)).toEqual([...languages]);
  });
});
