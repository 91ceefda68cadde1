import type { Steps } from '../core/index.ts';

/** In milliseconds. */
const SLICE = 8;
/** Work of fewer steps than this is never interrupted. */
const STEPS_AT_ONCE = 100;

/** Does work whose length depends on stored data, and lets the page paint and answer in between. */
export async function inSlices<Value>(work: Steps<Value>): Promise<Value> {
  let deadline = performance.now() + SLICE;
  for (let count = 1; ; count++) {
    const step = work.next();
    if (step.done) return step.value;
    if (count % STEPS_AT_ONCE > 0 || performance.now() < deadline) continue;
    await nextTask();
    deadline = performance.now() + SLICE;
  }
}

/** A message, since a timer would wait a whole second in a tab that is out of sight. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}
