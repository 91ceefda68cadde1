export { formatDate, formatDuration } from './format.ts';
export { LanguageProvider, useLanguage, useTranslate, useTranslator } from './LanguageProvider.tsx';
export { chooseLanguage, languageName, languages } from './languages.ts';
export { literalLabel, mnemonicOf, splitLabel, withoutMnemonic } from './mnemonic.ts';
export {
  defineTexts,
  type KeyOf,
  type Message,
  type Phrase,
  type TextOverrides,
  type Texts,
} from './texts.ts';
export { createTranslator, type Translate } from './translator.ts';
