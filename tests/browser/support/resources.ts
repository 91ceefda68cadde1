import type { Page } from '@playwright/test';

export interface Resources {
  timers: number;
  frames: number;
  observers: number;
  workers: number;
  audioContexts: number;
}

declare global {
  interface Window {
    resources: Resources;
    audio: AudioContext | undefined;
  }
}

/** From the next navigation on, `window.resources` counts what the page has started and not yet ended. */
export async function countResources(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const resources = (window.resources = {
      timers: 0,
      frames: 0,
      observers: 0,
      workers: 0,
      audioContexts: 0,
    });
    const globals = window as unknown as Record<string, never>;

    function countCallbacks(start: string, stop: string, kind: 'timers' | 'frames', repeats = false): void {
      const [begin, end] = [globals[start], globals[stop]] as unknown as ((...args: unknown[]) => number)[];
      const waiting = new Set<number>();
      const forget = (id: number): unknown => waiting.delete(id) && resources[kind]--;
      Object.assign(window, {
        [start](callback: (...args: unknown[]) => void, delay?: number) {
          const id = begin!((...args: unknown[]) => {
            if (!repeats) forget(id);
            callback(...args);
          }, delay);
          waiting.add(id);
          resources[kind]++;
          return id;
        },
        [stop](id: number) {
          forget(id);
          end!(id);
        },
      });
    }
    countCallbacks('setTimeout', 'clearTimeout', 'timers');
    countCallbacks('setInterval', 'clearInterval', 'timers', true);
    countCallbacks('requestAnimationFrame', 'cancelAnimationFrame', 'frames');

    for (const name of ['ResizeObserver', 'IntersectionObserver']) {
      const Observer = globals[name] as unknown as typeof ResizeObserver;
      const live = new WeakSet<object>();
      class Counted extends Observer {
        override observe(target: Element): void {
          if (!live.has(this)) resources.observers++;
          live.add(this);
          super.observe(target);
        }
        override disconnect(): void {
          if (live.delete(this)) resources.observers--;
          super.disconnect();
        }
      }
      Object.assign(window, { [name]: Counted });
    }
    window.Worker = new Proxy(Worker, {
      construct: (target, args) => (resources.workers++, Reflect.construct(target, args) as Worker),
    });
    window.AudioContext = new Proxy(AudioContext, {
      construct: (target) => (resources.audioContexts++, (window.audio = new target())),
    });
  });
}

/** How many listeners hang on the window and the document. */
export async function globalListeners(page: Page): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  let count = 0;
  for (const expression of ['window', 'document']) {
    const { result } = await devTools.send('Runtime.evaluate', { expression });
    count += (await devTools.send('DOMDebugger.getEventListeners', { objectId: result.objectId! })).listeners
      .length;
  }
  return count;
}
