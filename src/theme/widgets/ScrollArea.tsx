import type { HTMLAttributes, ReactNode } from 'react';
import { classes } from '../dom/classes.ts';

export interface ScrollAreaProps extends HTMLAttributes<HTMLDivElement> {
  /** Names the area, which the keyboard can reach in order to scroll it. */
  label: string;
}

/** A sunken area with Motif's scroll bars. */
export function ScrollArea({ label, className, ...rest }: ScrollAreaProps): ReactNode {
  return (
    <div
      role="group"
      tabIndex={0}
      aria-label={label}
      className={classes('cde-scroll cde-sunken', className)}
      {...rest}
    />
  );
}
