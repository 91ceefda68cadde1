import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { launchOptions } from '../tests/browser/support/chromium.ts';
import { serveFolder } from '../tests/browser/support/server.ts';
import type { Figure } from './report.ts';

// Builds a Vite app around each game of the built package, opens it in Chromium, and adds up the gzip size
// of all that it loads until the network is idle, less the same for an app with React alone.

const BUDGETS: Record<string, number> = { mines: 50, sands: 110 };
const USUAL_BUDGET = 65;

async function buildApp(root: string, imports: string, element: string): Promise<string[]> {
  writeFileSync(
    join(root, 'main.js'),
    `import { jsx } from 'react/jsx-runtime'; import { createRoot } from 'react-dom/client'; ${imports}
    createRoot(document.querySelector('main')).render(jsx(${element}, {}));`,
  );
  const { output } = (await build({ root, configFile: false, logLevel: 'error' })) as Rolldown.RolldownOutput;
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

async function kilobytesLoaded(browser: Browser, root: string, ready: string): Promise<number> {
  const server = await serveFolder(join(root, 'dist'));
  const page = await browser.newPage();
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => response.ok() && bodies.push(response.body()));
  await page.goto(server.url, { waitUntil: 'networkidle' });
  await page.locator(ready).waitFor();
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  await server.close();
  return bytes / 1000;
}

export default async function sizes(): Promise<Figure[]> {
  const root = mkdtempSync(join(tmpdir(), 'cde-games-size-'));
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(resolve('.'), join(root, 'node_modules/cde-games'));
  for (const name of ['react', 'react-dom'])
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
  writeFileSync(join(root, 'index.html'), '<main></main><script type="module" src="./main.js"></script>');
  const browser = await chromium.launch(launchOptions());
  try {
    await buildApp(root, '', "'hr'");
    const react = await kilobytesLoaded(browser, root, 'hr');
    const figures: Figure[] = [];
    let strangers = 0;
    for (const id of readdirSync('dist/games')) {
      const name = id[0]!.toUpperCase() + id.slice(1);
      const modules = await buildApp(
        root,
        `import 'cde-games/styles.css'; import { ${name} } from 'cde-games/${id}';`,
        name,
      );
      strangers += modules.filter((path) => new RegExp(`/dist/(shell/|games/(?!${id}/))`).test(path)).length;
      const value = (await kilobytesLoaded(browser, root, '.cde-game-frame:not([data-loading])')) - react;
      figures.push({
        name: `${name} beyond React`,
        value,
        unit: 'kB',
        atMost: BUDGETS[id] ?? USUAL_BUDGET,
        binding: true,
      });
    }
    return [
      ...figures,
      {
        name: 'Modules of the shell or of other games in those apps',
        value: strangers,
        unit: '',
        atMost: 0,
        binding: true,
      },
    ];
  } finally {
    await browser.close();
    rmSync(root, { recursive: true });
  }
}
