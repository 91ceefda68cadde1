/** Long work, which yields wherever it may be interrupted. */
export type Steps<Value> = Generator<void, Value>;

export function atOnce<Value>(work: Steps<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
