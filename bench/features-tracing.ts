import type { Tab } from './browser.ts';
import { trace } from './trace.ts';

export type Act = () => Promise<void>;

/**
 * Times `act` and what follows it, until the page shows the selector `until` and has come to rest.
 * A locator runs on the page's main thread, so `act` uses only keys, the bare mouse and `evaluate`.
 */
export type Step = (name: string, act: Act, until?: string) => Promise<void>;

/** Long enough for a render in slices to finish on a throttled CPU. */
const REST = 600;

/** For each name of a step, the longest main-thread task in milliseconds of thread time. */
export async function longestTasks(
  tab: Tab,
  tour: (step: Step) => Promise<void>,
): Promise<Map<string, number>> {
  const { page } = tab;
  const names: string[] = [];
  const step: Step = async (name, act, until = 'body') => {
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
  };
  const tasksBetween = await trace(tab, () => tour(step));

  const longest = new Map<string, number>();
  for (const [index, name] of names.entries()) {
    longest.set(name, Math.max(longest.get(name) ?? 0, ...tasksBetween(`begin ${index}`, `end ${index}`)));
  }
  return longest;
}
