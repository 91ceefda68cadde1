import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Server } from '../browser/support/server.ts';

// Without what `npm run` adds, which would lead back into the checkout, and without colours in the output.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(package|lifecycle|config_local)|FORCE_COLOR)/.test(name),
);
const env = { ...Object.fromEntries(inherited), NEXT_TELEMETRY_DISABLED: '1', NO_COLOR: '1' };

export function run(cwd: string, command: string, ...args: string[]): string {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${String(error)}\n${(error as { stdout: string }).stdout}`, { cause: error });
  }
}

/** A folder outside the checkout, with the packed package in it. */
export function createWorkshop(): { folder: string; tarball: string } {
  const folder = mkdtempSync(join(tmpdir(), 'cde-games-consumers-'));
  run('.', 'npm', 'pack', '--pack-destination', folder);
  return { folder, tarball: join(folder, readdirSync(folder)[0]!) };
}

/** Sets up one of the projects in `apps`, or an empty one, and installs the package from `source`. */
export function createProject(folder: string, template: string | undefined, source: string): string {
  mkdirSync(folder);
  if (template) {
    const apps = join(import.meta.dirname, 'apps');
    cpSync(join(apps, template), folder, { recursive: true });
    for (const file of ['Showcase.jsx', 'main.jsx']) cpSync(join(apps, file), join(folder, file));
  } else writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  return folder;
}

/** Starts a project's own server on a free loopback port, which is appended as `--port`. */
export async function startServer(project: string, program: string, ...args: string[]): Promise<Server> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');

  const command = join(project, 'node_modules/.bin', program);
  const child = spawn(command, [...args, '--port', String(port)], { cwd: project, env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}/`;
  await expect
    .poll(
      () =>
        fetch(url).then(
          ({ ok }) => ok,
          () => false,
        ),
      { timeout: 120_000 },
    )
    .toBe(true);
  return {
    url,
    async close() {
      child.kill();
      await exited;
    },
  };
}
