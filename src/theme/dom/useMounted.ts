import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => {};

/** False on a server and while hydrating. A strict CSP drops `style` attributes that come in the markup. */
export function useMounted(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
