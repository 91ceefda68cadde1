import type { Cancel, Clock } from '../services/services.ts';

/** One piece of work that waits for its time, and can be brought forward. */
export class Postponed<Result> {
  private readonly clock: Clock;
  private waiting: { work: () => Result; cancel: Cancel } | undefined;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Replaces the work that was waiting. */
  set(delay: number, work: () => Result): void {
    this.drop();
    this.waiting = { work, cancel: this.clock.after(delay, () => this.runNow()) };
  }

  runNow(): Result | undefined {
    const work = this.waiting?.work;
    this.drop();
    return work?.();
  }

  drop(): void {
    this.waiting?.cancel();
    this.waiting = undefined;
  }
}
