import { createContext, useContext, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { chooseLanguage, languages, languageTag } from './languages.ts';
import type { KeyOf, TextOverrides, Texts } from './texts.ts';
import { createTranslator, type Translate, type Translator } from './translator.ts';

interface LanguageScope {
  translator: Translator;
  overrides: TextOverrides | undefined;
}

const LanguageContext = createContext<LanguageScope | undefined>(undefined);

interface LanguageProviderProps {
  locale?: string;
  texts?: TextOverrides;
  children: ReactNode;
}

/** The language is `locale`, else that of the provider above, else the browser's. */
export function LanguageProvider({ locale, texts, children }: LanguageProviderProps): ReactNode {
  const parent = useContext(LanguageContext);
  const browserWishes = useSyncExternalStore(onLanguageChange, readBrowserWishes, () => '');
  const own = useMemo(() => texts && withLanguageTags(texts), [texts]);
  const overrides = own ?? parent?.overrides;
  const wishes = locale ?? parent?.translator.language ?? browserWishes;
  const language = chooseLanguage(wishes.split(','), availableLanguages(overrides));
  const scope = useMemo(
    () => ({ translator: createTranslator(language, overrides), overrides }),
    [language, overrides],
  );
  return <LanguageContext.Provider value={scope}>{children}</LanguageContext.Provider>;
}

/** Translates the keys of these namespaces; the first that has a key wins. */
export function useTranslate<const Namespaces extends readonly Texts[]>(
  ...namespaces: Namespaces
): Translate<KeyOf<Namespaces[number]>> {
  return useLanguageScope().translator.bind(namespaces);
}

/** For texts whose namespaces are known only at run time. */
export function useTranslator(): Translator {
  return useLanguageScope().translator;
}

/** The language in use, and all that can be chosen. */
export function useLanguage(): { language: string; available: string[] } {
  const { translator, overrides } = useLanguageScope();
  return { language: translator.language, available: availableLanguages(overrides) };
}

function useLanguageScope(): LanguageScope {
  const scope = useContext(LanguageContext);
  if (!scope) throw new Error('cde-games: widgets need a <ThemeRoot> above them.');
  return scope;
}

function withLanguageTags(texts: TextOverrides): TextOverrides {
  return Object.fromEntries(Object.entries(texts).map(([name, own]) => [languageTag(name), own]));
}

function availableLanguages(overrides: TextOverrides = {}): string[] {
  return [...new Set([...languages, ...Object.keys(overrides)])];
}

function readBrowserWishes(): string {
  return navigator.languages.join();
}

function onLanguageChange(notify: () => void): () => void {
  window.addEventListener('languagechange', notify);
  return () => window.removeEventListener('languagechange', notify);
}
