import type { Database } from '../storage/Database.ts';
import { browserClock } from './browserClock.ts';
import { browserFiles } from './browserFiles.ts';
import { playSound } from './browserSound.ts';
import type { Services } from './services.ts';

export function createBrowserServices(database: Database): Services {
  return {
    clock: browserClock,
    database,
    files: browserFiles,
    playSound,
    randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0]!,
  };
}
