import { useEffect, useState } from 'react';

/** Shared by all desktops, like the frames themselves. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** Follows a value, but each caller in a frame of its own, so that their costs do not add up in one. */
export function useInTurn<Value>(value: Value): Value {
  const [shown, setShown] = useState(value);
  useEffect(() => {
    if (value === shown) return undefined;
    let isWanted = true;
    lastTurn = lastTurn.then(async () => {
      if (isWanted) await new Promise(requestAnimationFrame);
      if (isWanted) setShown(value);
    });
    return () => void (isWanted = false);
  }, [value, shown]);
  return shown;
}
