import type { Task } from '../presenter.ts';
import type { Cancel, Clock } from '../services/services.ts';

/** Short enough to leave each frame most of its time. */
const SLICE = 5;

interface Recipient {
  deliver(input: unknown): void;
  fail(error: unknown): void;
}

/** Input that is yet to come: from a presenter's timers, and from its one task. */
export class Agenda {
  private readonly clock: Clock;
  private readonly recipient: Recipient;
  private readonly timers = new Set<Cancel>();
  private task: { cancel?: Cancel } | undefined;
  private waiting: unknown[] = [];
  private paused = false;

  constructor(clock: Clock, recipient: Recipient) {
    this.clock = clock;
    this.recipient = recipient;
  }

  after(delay: number, input: unknown): void {
    const cancel = this.clock.after(delay, () => {
      this.timers.delete(cancel);
      this.deliver(input);
    });
    this.timers.add(cancel);
  }

  run(start: () => Task<unknown> | Promise<Task<unknown>>): void {
    this.dropTask();
    const task: { cancel?: Cancel } = (this.task = {});
    const fail = (error: unknown): void => {
      if (this.task === task) this.recipient.fail(error);
    };
    const slice = (work: Task<unknown>): void => {
      const deadline = this.clock.now() + SLICE;
      let step = work.next();
      while (!step.done && this.clock.now() < deadline) step = work.next();
      if (!step.done) schedule(work);
      else if (step.value !== undefined) this.deliver(step.value);
    };
    const schedule = (work: Task<unknown>): void => {
      if (this.task !== task) return;
      task.cancel = this.clock.after(0, () => {
        try {
          slice(work);
        } catch (error) {
          fail(error);
        }
      });
    };
    const work = start();
    if (work instanceof Promise) work.then(schedule, fail);
    else schedule(work);
  }

  /** While the game is paused, input that falls due waits. */
  setPaused(paused: boolean): void {
    this.paused = paused;
    // One at a time, since each may clear the rest.
    while (!paused && this.waiting.length > 0) this.deliver(this.waiting.shift());
  }

  dropTask(): void {
    this.task?.cancel?.();
    this.task = undefined;
  }

  clear(): void {
    this.dropTask();
    for (const cancel of this.timers) cancel();
    this.timers.clear();
    this.waiting = [];
  }

  private deliver(input: unknown): void {
    if (this.paused) this.waiting.push(input);
    else this.recipient.deliver(input);
  }
}
