import type { ButtonHTMLAttributes, ReactNode } from 'react';
import { classes } from '../dom/classes.ts';
import { Label } from './Label.tsx';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Draws the sunken ring of the button that Enter presses. */
  isDefault?: boolean;
}

/** A push button. In a text child, `&` marks the mnemonic. With `aria-pressed` it stays down. */
export function Button({ isDefault, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={classes('cde-button', isDefault && 'cde-default', className)} {...rest}>
      {typeof children === 'string' ? <Label text={children} /> : children}
    </button>
  );
}
