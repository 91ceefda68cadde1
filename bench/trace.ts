import type { Tab } from './browser.ts';

/** In microseconds; `tdur` is the duration on the thread's own clock. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/** The main thread's own milliseconds in each task that ran from one `performance.mark` to another. */
export type TasksBetween = (from: string, to: string) => number[];

const TASK = 'ThreadControllerImpl::RunTask';

/** Traces the page while `run` works. The tasks that set the two marks count too. */
export async function trace({ devTools }: Tab, run: () => Promise<void>): Promise<TasksBetween> {
  const events: TraceEvent[] = [];
  devTools.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  const includedCategories = ['toplevel', 'blink.user_timing'];
  await devTools.send('Tracing.start', { traceConfig: { includedCategories, excludedCategories: ['*'] } });
  await run();
  const complete = new Promise((done) => devTools.once('Tracing.tracingComplete', done));
  await devTools.send('Tracing.end');
  await complete;

  const markOf = (name: string): TraceEvent => events.find((event) => event.name === name)!;
  return (from, to) => {
    const [begin, end] = [markOf(from), markOf(to)];
    const tasks = events.filter(
      ({ name, pid, tid, ts, dur = 0 }) =>
        name === TASK && pid === end.pid && tid === end.tid && ts + dur > begin.ts && ts < end.ts,
    );
    if (tasks.length === 0) throw new Error(`The trace holds no task from "${from}" to "${to}".`);
    return tasks.map(({ tdur = 0 }) => tdur / 1000);
  };
}
