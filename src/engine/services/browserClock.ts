import type { Clock } from './services.ts';

// All running games share one frame request, and there is none while no game runs.
const frameCallbacks = new Set<(now: number) => void>();
let frameRequest = 0;

function runFrame(now: number): void {
  frameRequest = requestAnimationFrame(runFrame);
  for (const callback of frameCallbacks) callback(now);
}

export const browserClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, delay);
    return () => clearTimeout(timer);
  },
  everyFrame(callback) {
    if (frameCallbacks.size === 0) frameRequest = requestAnimationFrame(runFrame);
    frameCallbacks.add(callback);
    return () => {
      if (frameCallbacks.delete(callback) && frameCallbacks.size === 0) cancelAnimationFrame(frameRequest);
    };
  },
};
