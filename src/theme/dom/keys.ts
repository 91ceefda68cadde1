/** What native and React keyboard events have in common. */
export type KeyStroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'altKey' | 'ctrlKey' | 'metaKey' | 'shiftKey'
> & {
  getModifierState(key: 'AltGraph'): boolean;
  isComposing?: boolean;
};

/** AltGr (which Windows reports as Ctrl+Alt) and input methods produce text, never commands. */
export function isTyping(event: KeyStroke): boolean {
  return (
    event.isComposing === true ||
    event.key === 'Process' ||
    event.getModifierState('AltGraph') ||
    (event.ctrlKey && event.altKey)
  );
}

/** The key's letter or digit. Where it types another sign, as with Option on a Mac, its place tells. */
export function letterOf(event: KeyStroke): string | undefined {
  if (/^[a-z\d]$/i.test(event.key)) return event.key.toLowerCase();
  return /^Key([A-Z])$/.exec(event.code)?.[1]?.toLowerCase();
}

/** The mnemonic that Alt and a letter ask for. */
export function altLetterOf(event: KeyStroke): string | undefined {
  return event.altKey && !event.metaKey && !isTyping(event) ? letterOf(event) : undefined;
}

/** Whether the stroke is a shortcut such as `F2`, `H` or `Ctrl+Shift+Z`. Cmd counts as Ctrl. */
export function matchesShortcut(event: KeyStroke, shortcut: string): boolean {
  const parts = shortcut.split('+');
  const key = parts.at(-1)!;
  return (
    !isTyping(event) &&
    parts.includes('Ctrl') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    parts.includes('Shift') === event.shiftKey &&
    (key.length === 1 ? letterOf(event) === key.toLowerCase() : event.key === key || event.code === key)
  );
}

/** Where a key takes the focus in a row or column of `count` items, if it is one that moves it. */
export function indexAfterKey(
  key: string,
  index: number,
  count: number,
  axis: 'horizontal' | 'vertical',
): number | undefined {
  const [back, forward] = axis === 'vertical' ? ['ArrowUp', 'ArrowDown'] : ['ArrowLeft', 'ArrowRight'];
  if (key === forward) return (index + 1) % count;
  if (key === back) return (Math.max(index, 0) + count - 1) % count;
  if (key === 'Home') return 0;
  return key === 'End' ? count - 1 : undefined;
}
