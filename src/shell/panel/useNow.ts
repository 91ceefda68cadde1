import { useSyncExternalStore } from 'react';

const MINUTE = 60_000;

function onEveryMinute(notify: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function wait(): void {
    timer = setTimeout(tick, MINUTE - (Date.now() % MINUTE));
  }
  function tick(): void {
    wait();
    notify();
  }
  wait();
  return () => clearTimeout(timer);
}

/** The time to the minute. A server does not know the user's. */
export function useNow(): Date | undefined {
  const minute = useSyncExternalStore(
    onEveryMinute,
    () => Math.floor(Date.now() / MINUTE),
    () => undefined,
  );
  return minute === undefined ? undefined : new Date(minute * MINUTE);
}
