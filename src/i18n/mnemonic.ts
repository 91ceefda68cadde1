export interface MarkedLabel {
  before: string;
  /** Empty when the label has no mnemonic. */
  letter: string;
  after: string;
}

/** Splits a label at its mnemonic. `&&`, and an `&` before a space, are plain ampersands. */
export function splitLabel(label: string): MarkedLabel {
  const [, before = label, letter = '', after = ''] =
    /^((?:[^&]|&&|&(?=\s))*)&([^&\s])(.*)$/su.exec(label) ?? [];
  return { before: before.replaceAll('&&', '&'), letter, after: after.replaceAll('&&', '&') };
}

export function mnemonicOf(label: string): string {
  return splitLabel(label).letter.toLowerCase();
}

export function withoutMnemonic(label: string): string {
  const { before, letter, after } = splitLabel(label);
  return before + letter + after;
}

/** Makes a user's text safe to use as a label. */
export function literalLabel(text: string): string {
  return text.replaceAll('&', '&&');
}
