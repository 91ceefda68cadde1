import { afterEach, expect, test, vi } from 'vitest';
import type { Steps } from '../core/index.ts';
import { inSlices } from './slices.ts';

afterEach(() => vi.restoreAllMocks());

/** Counts on a clock on which each step takes a millisecond. */
function counting(steps: number) {
  const progress = { done: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => progress.done);
  function* work(): Steps<string> {
    for (; progress.done < steps; progress.done++) yield;
    return 'counted';
  }
  return { progress, result: inSlices(work()) };
}

test('short work is done at once', async () => {
  const { progress, result } = counting(50);
  expect(progress.done).toBe(50);
  expect(await result).toBe('counted');
});

test('long work gives way, and goes on in later tasks', async () => {
  const { progress, result } = counting(1000);
  await Promise.resolve();
  expect(progress.done).toBeLessThan(200);
  expect(await result).toBe('counted');
});

test('an error in a later slice rejects', async () => {
  function* failing(): Steps<never> {
    for (let step = 0; step < 1000; step++) yield;
    throw new Error('late');
  }
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  await expect(inSlices(failing())).rejects.toThrow('late');
});
