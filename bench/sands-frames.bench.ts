import { frameCost, frameFigures, inBrowser } from './browser.ts';
import type { Benchmark } from './report.ts';

// `grand-battle` with seed 1 fills a 1280×800 page in headless Chromium without a GPU, with the camera left on
// the front. From the tenth second of the battle, when the fighting is at its height, frames are counted for
// ten seconds. Time is the main thread's own, so it takes in rules, presenter, React, painting and autosaves.

const MOST_TIME = 8;
const SECONDS = 10;

const benchmark: Benchmark = () =>
  inBrowser(async (bench) => {
    const tab = await bench.openGame('sands', { preset: 'grand-battle', seed: 1 });
    await tab.page.getByText(/^0:1\d$/).waitFor({ timeout: 60_000 });
    return frameFigures('Sands, grand battle', await frameCost(tab, SECONDS), MOST_TIME);
  });

export default benchmark;
