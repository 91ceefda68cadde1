import { playStep, type GameComponent, type PlayedGame } from '../../src/engine/index.ts';

export interface Autoplay {
  preset: string;
  seed: number;
  createPlayer(): (state: unknown) => readonly unknown[];
}

const entries = import.meta.glob<Record<string, GameComponent>>('../../src/games/*/index.ts', {
  eager: true,
});
const players = import.meta.glob<Autoplay>('../../src/games/*/autoplay.test-support.ts', {
  eager: true,
  import: 'autoplay',
});

/** Every game in `src/games`, so that a new one is tested without being listed. */
export const allGames = Object.entries(entries).map(([path, exports]) => {
  const Game = Object.values(exports).find((value) => value.game)!;
  const autoplay = players[path.replace('index.ts', 'autoplay.test-support.ts')]!;
  return { id: Game.game.definition.rules.id, Game, autoplay };
});

/** Lets the game's own player go on for so many turns or ticks, or to the end. Returns how many it took. */
export function autoplayFor(game: PlayedGame, autoplay: Autoplay, steps = Infinity): number {
  const player = autoplay.createPlayer();
  const hz = game.session.definition.rules.realtime?.hz;
  let step = 0;
  for (; step < steps && game.shown().scene !== 'over'; step++) {
    if (step > (hz ? 3600 * hz : 500)) throw new Error('The player does not bring the game to an end.');
    playStep(game, player);
  }
  return step;
}
