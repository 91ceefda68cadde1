import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { begin, gameIds } from '../browser/support/games.ts';
import { choose, expect, test } from '../browser/support/index.ts';
import { serveFolder } from '../browser/support/server.ts';
import { createProject, createWorkshop, run, startServer } from './projects.ts';

let workshop;
test.beforeAll(() => (workshop = createWorkshop()));
test.afterAll(() => rmSync(workshop.folder, { recursive: true }));

const project = (template, source = workshop.tarball, name = template) =>
  createProject(join(workshop.folder, name), template, source);

async function playEverything(page, server) {
  try {
    await page.goto(server.url);
    for (const id of gameIds) {
      const game = page.locator(`#games [data-game="${id}"] .cde-game-frame:not([data-loading])`);
      await game.scrollIntoViewIfNeeded({ timeout: 120_000 });
      await begin(page, game);
      await expect(game).toHaveAttribute('data-scene', 'playing');
      // Only a game that is under way pauses beneath a dialog.
      await choose(game, 'Help', 'About…');
      await expect(game).toHaveAttribute('data-scene', 'paused');
      await page.getByRole('alertdialog').getByRole('button', { name: 'OK' }).click();
    }
    const cells = page.locator('#desktop').getByRole('dialog', { name: 'Mines' }).getByRole('gridcell');
    const covered = await cells.nth(40).getAttribute('aria-label');
    await cells.nth(40).click();
    await expect(cells.nth(40)).not.toHaveAttribute('aria-label', covered);
  } finally {
    await page.goto('about:blank');
    await server.close();
  }
}

test('Vite with React 19, from its dev server and built', async ({ page }) => {
  const folder = project('vite');
  await playEverything(page, await startServer(folder, 'vite', '--host', '127.0.0.1'));
  run(folder, 'npx', 'vite', 'build');
  await playEverything(page, await serveFolder(join(folder, 'dist')));
});

test('webpack 5 with React 18', async ({ page }) => {
  const folder = project('webpack');
  expect(run(folder, 'npx', 'webpack')).toContain('compiled successfully');
  await playEverything(page, await serveFolder(join(folder, 'dist')));
});

test('Next.js, from a Server Component', async ({ page }) => {
  const folder = project('next');
  run(folder, 'npx', 'next', 'build');
  await playEverything(page, await startServer(folder, 'next', 'start', '--hostname', '127.0.0.1'));
});

test('installed from a git URL, the rules run in Node without React', () => {
  const folder = project(undefined, `git+${pathToFileURL(resolve('.')).href}`, 'git');
  for (const name of ['react', 'react-dom']) rmSync(join(folder, 'node_modules', name), { recursive: true });
  const script = `for (const id of ${JSON.stringify(gameIds)}) {
    const { rules, verify } = await import('cde-games/' + id + '/rules');
    rules.start(Object.values(rules.presets)[0], 1);
    try { verify({}); } catch (error) { console.log(rules.id, error.code); }
  }`;
  expect(run(folder, 'node', '--input-type=module', '--eval', script)).toBe(
    gameIds.map((id) => `${id} malformed\n`).join(''),
  );
});

test('publint and attw find nothing', () => {
  expect(run('.', 'npx', 'publint', '--strict', workshop.tarball)).toContain('All good');
  expect(() =>
    run('.', 'npx', 'attw', workshop.tarball, '--profile', 'esm-only', '--exclude-entrypoints', 'styles.css'),
  ).not.toThrow();
});

test('the types of every entry, and every code sample in the docs, check in a strict project', () => {
  const folder = project(undefined, workshop.tarball, 'types');
  run(
    folder,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    'typescript@5',
    '@types/react@19',
    '@types/react-dom@19',
  );
  const entries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports).filter(
    (entry) => !/\.(css|json)$/.test(entry),
  );
  writeFileSync(
    join(folder, 'entries.ts'),
    entries.map((entry, index) => `export * as entry${index} from 'cde-games${entry.slice(1)}';`).join('\n'),
  );

  const pages = run('.', 'git', 'ls-files', '*.md', '*.mdx').trim().split('\n');
  const samples = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms)].map(([, code], index) => ({
      page,
      code,
      index,
    })),
  );
  for (const { page, code, index } of samples) {
    writeFileSync(join(folder, `${page.replace(/\W/g, '-')}-${index}.tsx`), `${code}\nexport {};`);
  }
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    module: 'nodenext',
    target: 'es2023',
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  expect(samples.length).toBeGreaterThan(5);
  expect(run(folder, 'npx', 'tsc')).toBe('');
});
