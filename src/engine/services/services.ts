import type { Database } from '../storage/Database.ts';

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  after(delay: number, callback: () => void): Cancel;
  everyFrame(callback: (now: number) => void): Cancel;
}

/** The parameters of one ZzFX sound. */
export type SoundRecipe = readonly (number | undefined)[];

export interface Files {
  pick(accept: string): Promise<File | undefined>;
  save(name: string, content: string | Uint8Array<ArrayBuffer>): void;
}

/** All that a running game needs from the world, so that a test can stand in for it. */
export interface Services {
  clock: Clock;
  database: Database;
  files: Files;
  playSound(recipe: SoundRecipe, volume: number): void;
  /** An unsigned 32-bit number. */
  randomSeed(): number;
}

export function randomId(services: Services): string {
  return `${services.randomSeed().toString(36)}-${services.randomSeed().toString(36)}`;
}
