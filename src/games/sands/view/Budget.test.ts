import { afterEach, expect, test, vi } from 'vitest';
import { Budget } from './Budget.ts';

afterEach(() => vi.useRealTimers());

test('work waits once a frame’s time is spent, however many pictures that frame has', () => {
  vi.useFakeTimers();
  const budget = new Budget(6);
  const picture = (frame: number) => {
    budget.beginPicture(frame);
    return [1, 2, 3].filter(() => budget.attempt(() => vi.advanceTimersByTime(4))).length;
  };
  expect([picture(1), picture(1), picture(2)]).toEqual([2, 0, 2]);
  expect(budget.hasRefused).toBe(true);
  budget.beginPicture(3);
  expect(budget.hasRefused).toBe(false);
});
