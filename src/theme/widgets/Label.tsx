import type { KeyboardEvent, ReactNode } from 'react';
import { splitLabel } from '../../i18n/index.ts';
import { altLetterOf } from '../dom/keys.ts';

/** Shows a text with the letter after `&` underlined. */
export function Label({ text }: { text: string }): ReactNode {
  const { before, letter, after } = splitLabel(text);
  return (
    <span className="cde-label">
      {before}
      {letter && (
        <u className="cde-mnemonic" data-mnemonic={letter.toLowerCase()}>
          {letter}
        </u>
      )}
      {after}
    </span>
  );
}

/** Lets Alt and an underlined letter press the control that it labels, within the focused window. */
export function pressMnemonic(event: KeyboardEvent<HTMLElement>): void {
  const letter = altLetterOf(event.nativeEvent);
  if (!letter || event.defaultPrevented) return;
  const scope = (event.target as Element).closest('.cde-frame, .cde-root') ?? event.currentTarget;
  for (const mark of scope.querySelectorAll(`[data-mnemonic="${letter}"]`)) {
    const owner = mark.closest<HTMLElement>('button, label');
    if (!owner || owner.closest('[inert], [hidden]') || owner.closest('.cde-frame, .cde-root') !== scope) {
      continue;
    }
    event.preventDefault();
    (owner instanceof HTMLLabelElement ? owner.control : owner)?.focus();
    owner.click();
    return;
  }
}
