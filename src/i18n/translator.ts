import type { Message, MessageValues, Phrase, TextOverrides, Texts } from './texts.ts';

export interface Translate<Key extends string = string> {
  (phrase: Phrase<Key>, values?: MessageValues<Key>): string;
  readonly language: string;
  has(key: string): key is Key;
}

export interface Translator {
  readonly language: string;
  /** Looks a key up in each namespace in turn. The same namespaces give the same function. */
  bind<Key extends string>(namespaces: readonly Texts[]): Translate<Key>;
}

/**
 * Reads i18next's JSON format: `{{name}}` for a value, and `_one`, `_other` and so on for plural forms. That
 * is all we use of it, and the library itself would be a third of a game's weight.
 */
export function createTranslator(language: string, overrides: TextOverrides = {}): Translator {
  // A page's first number format takes 15 ms to make, which the mounting task can do without.
  let numbers: Intl.NumberFormat | undefined;
  const plurals = new Intl.PluralRules(language);
  const fallbacks = [language, language.split('-')[0]!, 'en'];
  const bound = new Map<string, Translate>();

  function create(namespaces: readonly Texts[]): Translate {
    const sources = namespaces.flatMap(({ namespace, dictionaries }) =>
      fallbacks.flatMap((code) => [overrides[code]?.[namespace] ?? {}, dictionaries[code] ?? {}]),
    );

    function find(key: string, count?: unknown): string | undefined {
      const forms =
        typeof count === 'number' ? [`${key}_${plurals.select(count)}`, `${key}_other`, key] : [key];
      for (const source of sources) {
        for (const form of forms) if (Object.hasOwn(source, form)) return source[form];
      }
      return undefined;
    }

    function show(value: string | number | Message): string {
      if (typeof value === 'number') return (numbers ??= new Intl.NumberFormat(language)).format(value);
      return typeof value === 'string' ? value : translate(value);
    }

    function translate(phrase: Phrase, given?: MessageValues): string {
      const { key, values = {} } = typeof phrase === 'string' ? { key: phrase, values: given } : phrase;
      const text = find(key, values.count);
      if (import.meta.env.DEV && text === undefined) throw new Error(`Unknown text: ${key}`);
      return (text ?? key).replace(/\{\{(\w+)\}\}/g, (place, name: string) => show(values[name] ?? place));
    }

    return Object.assign(translate, {
      language,
      has: (key: string): key is string => find(key) !== undefined,
    });
  }

  return {
    language,
    bind<Key extends string>(namespaces: readonly Texts[]) {
      const names = namespaces.map((texts) => texts.namespace).join();
      if (!bound.has(names)) bound.set(names, create(namespaces));
      return bound.get(names) as unknown as Translate<Key>;
    },
  };
}
