import type { Tab } from './browser.ts';

/** In microseconds; `tdur` is the duration on the thread's own clock. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  tdur?: number;
}

export type Act = () => Promise<void>;

/**
 * Times `act` and what follows it, until the page shows the selector `until` and has come to rest.
 * A locator runs on the page's main thread, so `act` uses only keys, the bare mouse and `evaluate`.
 */
export type Step = (name: string, act: Act, until?: string) => Promise<void>;

const TASK = 'ThreadControllerImpl::RunTask';
const REST = 150;

/** For each name of a step, the longest main-thread task in milliseconds of thread time. */
export async function longestTasks(
  { page, devTools }: Tab,
  tour: (step: Step) => Promise<void>,
): Promise<Map<string, number>> {
  const events: TraceEvent[] = [];
  const names: string[] = [];
  devTools.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  const includedCategories = ['toplevel', 'blink.user_timing'];
  await devTools.send('Tracing.start', { traceConfig: { includedCategories, excludedCategories: ['*'] } });

  await tour(async (name, act, until = 'body') => {
    const index = names.push(name) - 1;
    await page.evaluate((mark) => void performance.mark(mark), `begin ${index}`);
    await act();
    await page.evaluate(
      async ({ selector, rest, mark }) => {
        const wait = (delay: number): Promise<void> => new Promise((done) => setTimeout(done, delay));
        for (let tries = 0; !document.querySelector(selector); tries++) {
          if (tries > 2000) throw new Error(`Never shown: ${selector}`);
          await wait(20);
        }
        await wait(rest);
        await new Promise(requestAnimationFrame);
        await wait(0);
        performance.mark(mark);
      },
      { selector: until, rest: REST, mark: `end ${index}` },
    );
  });

  const complete = new Promise((done) => devTools.once('Tracing.tracingComplete', done));
  await devTools.send('Tracing.end');
  await complete;

  const longest = new Map<string, number>();
  for (const [index, name] of names.entries()) {
    const markOf = (edge: string): TraceEvent => events.find((event) => event.name === `${edge} ${index}`)!;
    const [begin, end] = [markOf('begin'), markOf('end')];
    const tasks = events.filter(
      ({ name, pid, tid, ts }) =>
        name === TASK && pid === end.pid && tid === end.tid && ts > begin.ts && ts < end.ts,
    );
    if (tasks.length === 0) throw new Error(`The trace holds no task for "${name}".`);
    const most = tasks.reduce((time, { tdur = 0 }) => Math.max(time, tdur / 1000), longest.get(name) ?? 0);
    longest.set(name, most);
  }
  return longest;
}
