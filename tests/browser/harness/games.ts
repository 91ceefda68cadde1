import type { GameComponent, GameHandle, GameResult } from '../../../src/engine/index.ts';

declare global {
  interface Window {
    /** What `onFinish` has been given. */
    results: GameResult[];
    game: GameHandle | null;
  }
}

const modules = import.meta.glob<Record<string, GameComponent>>([
  '../../../src/games/*/index.ts',
  '../../../examples/*/index.ts',
  '../../support/*/index.tsx',
]);

/** The game in the folder of that name. */
export async function loadGame(id: string): Promise<GameComponent> {
  const [, load] = Object.entries(modules).find(([path]) => path.includes(`/${id}/`))!;
  return Object.values(await load()).find((value) => value.game)!;
}

window.results = [];
