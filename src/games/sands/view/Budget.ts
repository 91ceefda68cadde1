/** The milliseconds of each frame that slow painting may take. Work that has begun is finished. */
export class Budget {
  /** Since `beginPicture`, something has had to wait. */
  hasRefused = false;
  private readonly limit: number;
  private frame: unknown;
  private spent = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  /** A resize brings a second picture in the same frame, which gets what the first has left. */
  beginPicture(frame: unknown): void {
    if (frame !== this.frame) this.spent = 0;
    this.frame = frame;
    this.hasRefused = false;
  }

  /** Does the work if there is time, and tells whether it did. */
  attempt(work: () => void): boolean {
    if (this.spent >= this.limit) {
      this.hasRefused = true;
      return false;
    }
    const started = performance.now();
    work();
    this.spent += performance.now() - started;
    return true;
  }
}
