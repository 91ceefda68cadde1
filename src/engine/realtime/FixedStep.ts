/** After a longer gap the game slows down instead of leaping ahead. */
const LONGEST_FRAME = 100;

/** Keeps rounding from losing a tick that falls exactly on a frame. */
const TOLERANCE = 1e-6;

/** A slow start takes this long, in milliseconds, to rise from this share of the pace to all of it. */
const SLOW_START = { duration: 600, share: 0.25 };

/** Turns frames of any length into ticks of one length. */
export class FixedStep {
  /** How far the time is between the last tick and the next, from 0 to 1. */
  alpha = 0;
  private lastFrame: number | undefined;
  private slowFor = 0;

  /** Forgets the last frame, so that the time spent paused does not count. */
  restart(): void {
    this.lastFrame = undefined;
  }

  /** Gives the player a moment to find the ball again. */
  startSlowly(): void {
    this.slowFor = SLOW_START.duration;
  }

  advance(now: number, hz: number): { elapsed: number; ticks: number } {
    const elapsed = Math.min(now - (this.lastFrame ?? now), LONGEST_FRAME);
    this.lastFrame = now;
    this.slowFor = Math.max(0, this.slowFor - elapsed);
    const pace = 1 - ((1 - SLOW_START.share) * this.slowFor) / SLOW_START.duration;
    const due = this.alpha + (elapsed * hz * pace) / 1000;
    const ticks = Math.floor(due + TOLERANCE);
    this.alpha = Math.max(0, due - ticks);
    return { elapsed, ticks };
  }
}
