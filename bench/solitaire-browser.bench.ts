import { rules, solve, type Move } from 'cde-games/solitaire/rules';
import { frameCost, inBrowser, type Tab } from './browser.ts';
import type { Benchmark, Figure } from './report.ts';

const SECONDS = 3;
/** As a random Vegas deal, this one outlasts the budget of a hint. */
const UNDECIDED_DEAL = 270;

async function press({ page }: Tab, selector: string): Promise<void> {
  const { x, y } = (await page.locator(selector).boundingBox())!;
  await page.mouse.move(x + 30, y + 10);
  await page.mouse.down();
}

async function drag(tab: Tab, move: Move): Promise<void> {
  const { page } = tab;
  await press(tab, move.type === 'draw' ? '[role=button][data-pile=stock]' : `[data-card="${move.card}"]`);
  if (move.type === 'move') {
    const target = page.locator(`[role=button][data-pile="${move.to === 'foundation' ? 'S' : move.to}"]`);
    const { x, y } = (await target.boundingBox())!;
    await page.mouse.move(x + 30, y + 10);
  }
  await page.mouse.up();
}

/**
 * Plays a winning line until a column holds a run of eight, picks that run up, and moves the mouse 120
 * times a second, first at full speed and then with the CPU throttled 4×.
 */
async function dragFigures(tab: Tab): Promise<Figure[]> {
  const { page, devTools } = tab;
  let state = rules.start(rules.presets.drawThree!, 1);
  const { columns, stock } = state.position;
  const longRun = (): readonly string[] | undefined =>
    state.position.columns.find(({ shown }) => shown.length >= 8)?.shown;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const move of solve({
    draw: 3,
    stock,
    tableau: columns.map(({ hidden, shown }) => [...hidden, ...shown]),
  }).moves) {
    if (longRun()) break;
    await drag(tab, move);
    state = rules.apply(state, move, () => {})!;
  }
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.waitForTimeout(500);

  await press(tab, `[data-card="${longRun()![0]}"]`);
  await page.mouse.move(640, 250, { steps: 10 });
  const moves: Promise<unknown>[] = [];
  const mouse = setInterval(() => {
    const angle = performance.now() / 300;
    moves.push(page.mouse.move(640 + 400 * Math.sin(angle), 250 + 100 * Math.sin(2 * angle)));
  }, 1000 / 120);
  const plain = await frameCost(tab, SECONDS);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const throttled = await frameCost(tab, SECONDS);
  clearInterval(mouse);
  await Promise.all(moves);
  const dragged = await page.locator('.cde-solitaire-hand > *').count();
  await page.close();
  const name = `dragging a run of ${dragged}`;
  return [
    { name: `${name}: main thread a frame`, value: plain.time, unit: 'ms' },
    {
      name: `${name}, CPU throttled 4×: frame rate`,
      value: Math.round(throttled.framesPerSecond),
      unit: 'fps',
      atLeast: 60,
    },
  ];
}

/** Asks about a deal that the solver cannot decide, and watches the frames while it tries. */
async function thinkingFigures({ page }: Tab): Promise<Figure[]> {
  await page.getByRole('menuitem', { name: 'Options' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Random Deals' }).click();
  await page.waitForTimeout(1500);
  await page.getByRole('button', { name: 'Hint' }).click();
  const { longest, elapsed } = await page.evaluate(async () => {
    const start = await new Promise(requestAnimationFrame);
    let [last, longest] = [start, 0];
    while (document.querySelector('.cde-solitaire-note')!.textContent === 'Thinking…') {
      const now = await new Promise(requestAnimationFrame);
      [last, longest] = [now, Math.max(longest, now - last)];
    }
    return { longest, elapsed: last - start };
  });
  return [
    { name: 'the longest search for a hint: duration', value: elapsed, unit: 'ms' },
    { name: 'the longest search for a hint: longest frame', value: longest, unit: 'ms', atMost: 17 },
  ];
}

const benchmark: Benchmark = () =>
  inBrowser(async (bench) => [
    ...(await dragFigures(await bench.openGame('solitaire', { preset: 'drawThree', seed: 1 }))),
    ...(await thinkingFigures(
      await bench.openGame('solitaire', { preset: 'vegasOne', seed: UNDECIDED_DEAL }),
    )),
  ]);
export default benchmark;
