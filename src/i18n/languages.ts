export const languages = ['en', 'de', 'fr', 'es', 'it'] as const;

/** Translation tools often write `pt_BR`, which `Intl` refuses. */
export function languageTag(name: string): string {
  return name.replaceAll('_', '-');
}

/** The first wish that can be met: `de-CH` is met by `de`. English when none can. */
export function chooseLanguage(wishes: readonly string[], available: readonly string[]): string {
  const candidates = wishes.map(languageTag).flatMap((wish) => [wish, wish.split('-')[0]!]);
  for (const candidate of candidates) {
    const match = available.find((language) => language.toLowerCase() === candidate.toLowerCase());
    if (match) return match;
  }
  return 'en';
}

/** A language's name for itself, as a language menu shows it. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
