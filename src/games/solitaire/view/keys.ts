import type { KeyboardEvent } from 'react';
import { isTyping, matchesShortcut } from '../../../theme/index.ts';
import type { Input } from '../presenter/types.ts';

const INPUTS: Record<string, Input> = {
  ArrowLeft: { type: 'step', direction: 'left' },
  ArrowRight: { type: 'step', direction: 'right' },
  ArrowUp: { type: 'step', direction: 'up' },
  ArrowDown: { type: 'step', direction: 'down' },
  Enter: { type: 'play' },
  Space: { type: 'pick' },
  Escape: { type: 'cancel' },
  D: { type: 'draw' },
  F: { type: 'sendHome' },
  W: { type: 'jump', pile: 'waste' },
};

export function inputOf({ nativeEvent: event }: KeyboardEvent): Input | undefined {
  const shortcut = Object.keys(INPUTS).find((name) => matchesShortcut(event, name));
  if (shortcut) return INPUTS[shortcut];
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return undefined;
  // By their place, since some layouts need Shift for digits.
  const digit = /^(?:Digit|Numpad)([1-7])$/.exec(event.code)?.[1];
  return digit ? { type: 'jump', pile: Number(digit) - 1 } : undefined;
}
