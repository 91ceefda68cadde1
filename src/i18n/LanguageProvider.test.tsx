import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { defineTexts, LanguageProvider, useTranslate } from './index.ts';

const texts = defineTexts('shop', { en: { pears: '{{count}} pears' } });
const Pears = () => useTranslate(texts)('pears', { count: 1200 });

test.each([
  ['pt_BR', 'pt_BR'],
  ['pt-BR', 'pt_BR'],
  ['pt_BR', 'pt-BR'],
])('the locale %s finds a language that the host added as %s', (locale, added) => {
  const { container } = render(
    <LanguageProvider locale={locale} texts={{ [added]: { shop: { pears: '{{count}} peras' } } }}>
      <Pears />
    </LanguageProvider>,
  );
  expect(container.textContent).toBe('1.200 peras');
});
