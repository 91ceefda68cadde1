import { generateBoard, type BoardRequest } from 'cde-games/mines/rules';
import { cellAt, chooseCustom } from '../tests/browser/support/mines.ts';
import { inBrowser, type Bench, type Tab } from './browser.ts';
import { percentile, type Figure } from './report.ts';
import { trace } from './trace.ts';

// Real mouse clicks on safe cells, in a production build that fills 1280×800. `painted` is the wall time
// from the release to the end of the next frame, so it includes the wait for that frame. `work` is what the
// main thread spends meanwhile, from a trace; under 16.7 ms, no frame is missed. The first click generates the board,
// with code that has not run before.
const FRAME = 16.7;
const SEED = 1;
const LATER = 40;

interface Click {
  painted: number;
  work: number;
}

/** Gives the time until the click is painted, and marks both ends of it for a trace. */
async function click({ page }: Tab, x: number, y: number, name: string): Promise<number> {
  await cellAt(page, x, y).hover();
  await page.mouse.down();
  const watch = await page.evaluateHandle(async (mark) => {
    const afterFrame = (end: string): Promise<void> =>
      new Promise((done) =>
        requestAnimationFrame(() => {
          performance.mark(end);
          setTimeout(done);
        }),
      );
    await afterFrame('pressed');
    const released = new Promise<Event>((done) => addEventListener('pointerup', done, { once: true }));
    return {
      painted: released.then(async ({ timeStamp }) => {
        performance.mark(`release ${mark}`);
        await afterFrame(`frame ${mark}`);
        return performance.now() - timeStamp;
      }),
    };
  }, name);
  await page.mouse.up();
  return watch.evaluate((watched) => watched.painted);
}

/** Opens the middle cell, some safe cells around it, and a mine. */
async function play(
  bench: Bench,
  size: Omit<BoardRequest, 'seed' | 'start'>,
): Promise<[Click, Click[], Click]> {
  const { width, height, mines } = size;
  const tab = await bench.openGame('mines', { seed: SEED });
  await chooseCustom(tab.page, width, height, mines);
  await tab.page.keyboard.press('Enter');
  const start = { x: width >> 1, y: height >> 1 };
  // The custom game is the second, and seeds count on.
  const layout = new Set(generateBoard({ ...size, seed: SEED + 1, start }));
  const times: number[] = [];
  const open = async (x: number, y: number): Promise<unknown> =>
    times.push(await click(tab, x, y, String(times.length)));

  const tasksBetween = await trace(tab, async () => {
    await open(start.x, start.y);
    for (let step = 0; times.length <= LATER && step < 420; step++) {
      const [x, y] = [start.x - 14 + ((step * 11) % 28), start.y - 7 + ((step * 4) % 15)];
      const isCovered = (await cellAt(tab.page, x, y).getAttribute('data-sign')) === '#';
      if (isCovered && !layout.has(y * width + x)) await open(x, y);
    }
    if (times.length <= LATER) throw new Error('The game ended early.');
    const mine = [...layout].find((cell) => cell > start.y * width + start.x)!;
    await open(mine % width, Math.floor(mine / width));
  });
  await tab.page.close();
  const clicks = times.map((painted, index) => ({
    painted,
    work: tasksBetween(`release ${index}`, `frame ${index}`).reduce((sum, time) => sum + time),
  }));
  return [clicks[0]!, clicks.slice(1, -1), clicks.at(-1)!];
}

function figuresOf(name: string, clicks: Click[], atMost: Partial<Click>): Figure[] {
  return (['work', 'painted'] as const).map((key) => ({
    name: `${name}: ${key}`,
    value: percentile(
      clicks.map((each) => each[key]),
      0.95,
    ),
    unit: 'ms',
    atMost: atMost[key],
  }));
}

const BOARDS = [
  { size: { width: 30, height: 16, mines: 99 }, first: { work: FRAME }, later: { work: FRAME } },
  { size: { width: 200, height: 200, mines: 8000 }, first: { painted: 250 }, later: { painted: 50 } },
];

export default function benchmark(): Promise<Figure[]> {
  return inBrowser(async (bench) => {
    const figures: Figure[] = [];
    for (const { size, ...targets } of BOARDS) {
      const name = `${size.width}×${size.height}/${size.mines}`;
      const [first, later, fatal] = await play(bench, size);
      figures.push(
        ...figuresOf(`${name}, first click`, [first], targets.first),
        ...figuresOf(`${name}, later clicks, 95th percentile`, later, targets.later),
        ...figuresOf(`${name}, click on a mine`, [fatal], targets.later),
      );
    }
    return figures;
  });
}
