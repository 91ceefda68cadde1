import { clamp, lerp, type Size } from '../core/index.ts';

const MOST_STRETCH = 3;

/** A field that shows at least `least` and otherwise takes the shape of the room there is. */
export function fieldCovering(least: Size, available: Size): Size {
  const shape = clamp(available.width / available.height || 1, 1 / MOST_STRETCH, MOST_STRETCH);
  const width = Math.max(least.width, least.height * shape);
  return { width, height: width / shape };
}

/** Closes half of the distance in every `halfLife` milliseconds, whatever the frame rate. */
export function ease(from: number, to: number, elapsed: number, halfLife: number): number {
  return lerp(to, from, 0.5 ** (elapsed / halfLife));
}
