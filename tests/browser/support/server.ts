import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';

export interface Server {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
}

export async function serveFolder(folder: string, headers?: Record<string, string>): Promise<Server> {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    logLevel: 'silent',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
}

/**
 * Builds and serves the test page at the root and the site below `site/`. In development the test page has
 * React's warnings and StrictMode's double effects; benchmarks want production.
 */
export async function serveProject(mode: 'development' | 'production'): Promise<Server & { folder: string }> {
  const folder = mkdtempSync(join(tmpdir(), 'cde-games-'));
  const build = (NODE_ENV: string, ...args: string[]): unknown =>
    execFileSync('npx', ['vite', 'build', '--logLevel', 'error', '--emptyOutDir', ...args], {
      stdio: 'inherit',
      env: { ...process.env, NODE_ENV },
    });
  build(mode, '--config', 'tests/browser/harness/vite.config.ts', '--outDir', folder);
  build('production', '--outDir', join(folder, 'site'));

  const server = await serveFolder(folder);
  const close = async (): Promise<void> => {
    await server.close();
    rmSync(folder, { recursive: true });
  };
  return { url: server.url, folder, close };
}

/** The address of a scene in `harness/scenes`, relative to the server. */
export function scenePath(scene: string, props: object | null = {}, id: string = ''): string {
  return `?${new URLSearchParams({ scene, id, props: JSON.stringify(props) }).toString()}`;
}
