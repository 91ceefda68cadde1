import { serveProject } from './server.ts';

export default async function setup(): Promise<() => Promise<void>> {
  const server = await serveProject('development');
  process.env.TEST_URL = server.url;
  process.env.TEST_FOLDER = server.folder;
  return () => server.close();
}
