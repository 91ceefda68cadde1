import type { Cancel, Clock } from '../services/services.ts';

const FIRST_DATE = Date.UTC(2030, 0, 1, 12);

/** A clock that moves only when it is told to. */
export class TestClock implements Clock {
  /** The display's frames a second. */
  frameRate = 60;
  private time = 0;
  private nextFrame = 0;
  private readonly timers = new Set<{ due: number; callback: () => void }>();
  private readonly frameCallbacks = new Set<(now: number) => void>();

  now(): number {
    return this.time;
  }

  date(): number {
    return FIRST_DATE + Math.round(this.time);
  }

  after(delay: number, callback: () => void): Cancel {
    const timer = { due: this.time + delay, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  everyFrame(callback: (now: number) => void): Cancel {
    if (this.frameCallbacks.size === 0) this.nextFrame = this.time;
    this.frameCallbacks.add(callback);
    return () => void this.frameCallbacks.delete(callback);
  }

  /** How many timers and frame callbacks are waiting. */
  get pending(): { timers: number; frames: number } {
    return { timers: this.timers.size, frames: this.frameCallbacks.size };
  }

  /** Runs every timer and frame that falls due, in their order. */
  advance(milliseconds: number): void {
    const end = this.time + milliseconds;
    for (;;) {
      const [timer] = [...this.timers].sort((a, b) => a.due - b.due);
      const due = Math.min(timer?.due ?? Infinity, this.frameCallbacks.size > 0 ? this.nextFrame : Infinity);
      if (due > end + 1e-6) break;
      this.time = due;
      if (due === timer?.due) {
        this.timers.delete(timer);
        timer.callback();
      } else {
        this.nextFrame += 1000 / this.frameRate;
        for (const callback of this.frameCallbacks) callback(due);
      }
    }
    this.time = end;
  }
}
