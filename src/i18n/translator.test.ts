import { expect, test } from 'vitest';
import {
  chooseLanguage,
  createTranslator,
  defineTexts,
  formatDuration,
  languages,
  literalLabel,
  splitLabel,
} from './index.ts';

const texts = defineTexts('shop', {
  en: {
    hello: 'Hello, {{name}}',
    only: 'English',
    pears_one: '{{count}} pear',
    pears_other: '{{count}} pears',
  },
  de: { hello: 'Hallo, {{name}}', pears_one: '{{count}} Birne', pears_other: '{{count}} Birnen' },
});
const speak = (language, overrides) => createTranslator(language, overrides).bind([texts]);

test.each([
  [['de-CH'], 'de'],
  [['FR'], 'fr'],
  [['ja', 'it-IT'], 'it'],
  [['tlh'], 'en'],
  [[], 'en'],
])('the wishes %j give %s', (wishes, language) => {
  expect(chooseLanguage(wishes, languages)).toBe(language);
});

test('plurals and numbers follow the language', () => {
  expect(speak('en')('pears', { count: 1 })).toBe('1 pear');
  expect(speak('de')('pears', { count: 1200 })).toBe('1.200 Birnen');
});

test('a message can hold another', () => {
  expect(speak('de')({ key: 'hello', values: { name: { key: 'pears', values: { count: 2 } } } })).toBe(
    'Hallo, 2 Birnen',
  );
});

test.each(['<b>&amp;</b>', '{{name}}', '$t(only)', "$& $' $$"])("a user's text %s stays as it is", (name) => {
  expect(speak('en')('hello', { name })).toBe(`Hello, ${name}`);
});

test('a host replaces one text or adds a language, and English fills the gaps', () => {
  const overrides = { de: { shop: { hello: 'Grüezi, {{name}}' } }, nl: { shop: { hello: 'Hoi, {{name}}' } } };
  expect(speak('de', overrides)('hello', { name: 'A' })).toBe('Grüezi, A');
  expect(speak('de', overrides)('pears', { count: 1 })).toBe('1 Birne');
  expect(speak('nl', overrides)('hello', { name: 'A' })).toBe('Hoi, A');
  expect(speak('nl', overrides)('only')).toBe('English');
  expect(speak('de')('hello', { name: 'A' })).toBe('Hallo, A');
});

test('an unknown key fails in development', () => {
  expect(() => speak('en')('goodbye')).toThrow('Unknown text: goodbye');
});

test('& marks a mnemonic, unless it is doubled or stands alone', () => {
  expect(splitLabel('E&xit')).toEqual({ before: 'E', letter: 'x', after: 'it' });
  expect(splitLabel('Cut & &Paste')).toEqual({ before: 'Cut & ', letter: 'P', after: 'aste' });
  expect(splitLabel(literalLabel('R&D'))).toEqual({ before: 'R&D', letter: '', after: '' });
});

test('durations are cut off, never rounded up', () => {
  expect(formatDuration(59_999, 'en')).toBe('0:59');
  expect(formatDuration(65_320, 'de', 3)).toBe('1:05,320');
  expect(formatDuration(3_725_990, 'en', 1)).toBe('1:02:05.9');
});
