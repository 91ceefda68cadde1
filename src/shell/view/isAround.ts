import type { SyntheticEvent } from 'react';

/** Whether an event is on the handler's element but not in this part of it. React also bubbles those of portals. */
export function isAround({ currentTarget, target }: SyntheticEvent, part: string): boolean {
  return currentTarget.contains(target as Element) && !(target as Element).closest(part);
}
