import { expect, test } from 'vitest';

const files = import.meta.glob<Record<string, string>>('../../../locales/*/sands.json', {
  eager: true,
  import: 'default',
});

// "You are among the best ten: 4. The Cauldron" would read as fourth place.
test.each(Object.entries(files))('no scenario in %s is named like a rank', (_, texts) => {
  const names = Object.entries(texts).filter(([key]) => key.startsWith('preset.'));
  expect(names.filter(([, name]) => /^\d/.test(name))).toEqual([]);
});

test.each(Object.entries(files))('no text in %s is empty', (_, texts) => {
  expect(Object.keys(texts).filter((key) => !texts[key])).toEqual([]);
});
