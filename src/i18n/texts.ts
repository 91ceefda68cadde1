type Dictionary = Readonly<Record<string, string>>;

type WithoutPlural<Key> = Key extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Key;

/** One namespace in all its languages. It travels with the code that shows it, so both load together. */
export interface Texts<Key extends string = string> {
  namespace: string;
  dictionaries: Readonly<Record<string, Dictionary>>;
  /** Carries the type of the keys; never set. */
  keys?: readonly Key[];
}

export type KeyOf<Bundle> = Bundle extends Texts<infer Key> ? Key : never;

/** A host's own texts, by language, namespace and key. They replace ours or add a language. */
export type TextOverrides = Readonly<Record<string, Readonly<Record<string, Dictionary>>>>;

/** A text that is yet to be translated. Numbers are formatted, and `count` picks the plural form. */
export interface Message<Key extends string = string> {
  key: Key;
  values?: MessageValues<Key>;
}

export type MessageValues<Key extends string = string> = Readonly<
  Record<string, string | number | Message<Key>>
>;

/** A message, or just its key when it has no values. */
export type Phrase<Key extends string = string> = Key | Message<Key>;

/** English defines the keys, and stands in for any that another language lacks. */
export function defineTexts<English extends Dictionary>(
  namespace: string,
  dictionaries: { en: English } & Record<string, Dictionary>,
): Texts<WithoutPlural<keyof English & string>> {
  return { namespace, dictionaries };
}
