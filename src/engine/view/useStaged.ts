import { useDeferredValue, useEffect, useState } from 'react';

/** How long a game waits for its save before it shows a fresh one, in milliseconds. */
const PATIENCE = 150;

/**
 * Whether the view is to be shown. It waits for the save, so that a fresh game neither flashes up nor is built
 * for nothing, and then comes in a render of its own, which React does in slices.
 */
export function useStaged(loading: boolean): boolean {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!loading) return undefined;
    const timer = setTimeout(() => setOverdue(true), PATIENCE);
    return () => clearTimeout(timer);
  }, [loading]);
  return useDeferredValue(!loading || overdue);
}
