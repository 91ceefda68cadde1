import { playGame, type GameResult } from '../../../../src/engine/index.ts';
import { allGames, autoplayFor } from '../../../support/games.ts';

async function autoplay(id: string): Promise<GameResult | undefined> {
  const { Game, autoplay: player } = allGames.find((game) => game.id === id)!;
  const game = await playGame(Game, { preset: player.preset, seed: player.seed });
  autoplayFor(game, player);
  await game.wait();
  return game.results[0];
}

Object.assign(window, { autoplay });

/** Shows nothing: `window.autoplay(id)` plays a whole game in this browser's JavaScript engine. */
export default function AutoplayScene() {
  return null;
}
