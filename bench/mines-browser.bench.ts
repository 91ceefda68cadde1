import { generateBoard, type BoardRequest } from 'cde-games/mines/rules';
import { cellAt, chooseCustom } from '../tests/browser/support/mines.ts';
import { inBrowser, type Bench, type Tab } from './browser.ts';
import { percentile, type Figure } from './report.ts';

// Real mouse clicks on safe cells, in a production build that fills 1280×800. `painted` is the wall time
// from the release to the end of the next frame, so it includes the wait for that frame. `work` is what the
// main thread spends meanwhile; under 16.7 ms, no frame is missed. The first click generates the board,
// with code that has not run before.
const FRAME = 16.7;
const SEED = 1;

interface Click {
  painted: number;
  work: number;
}

async function click(tab: Tab, x: number, y: number): Promise<Click> {
  const { page } = tab;
  await cellAt(page, x, y).hover();
  await page.mouse.down();
  const watch = await page.evaluateHandle(async () => {
    const afterFrame = (): Promise<void> =>
      new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await afterFrame();
    const released = new Promise<Event>((done) => addEventListener('pointerup', done, { once: true }));
    return {
      painted: released.then(({ timeStamp }) => afterFrame().then(() => performance.now() - timeStamp)),
    };
  });
  const before = await tab.spent();
  await page.mouse.up();
  const painted = await watch.evaluate((watched) => watched.painted);
  return { painted, work: (await tab.spent()).time - before.time };
}

/** Opens the middle cell, 40 safe cells around it, and a mine. */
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
  const first = await click(tab, start.x, start.y);

  const later: Click[] = [];
  for (let step = 0; later.length < 40 && step < 420; step++) {
    const [x, y] = [start.x - 14 + ((step * 11) % 28), start.y - 7 + ((step * 4) % 15)];
    const isCovered = (await cellAt(tab.page, x, y).getAttribute('data-sign')) === '#';
    if (isCovered && !layout.has(y * width + x)) later.push(await click(tab, x, y));
  }
  if (later.length < 40) throw new Error('The game ended early.');
  const mine = [...layout].find((cell) => cell > start.y * width + start.x)!;
  const fatal = await click(tab, mine % width, Math.floor(mine / width));
  await tab.page.close();
  return [first, later, fatal];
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
