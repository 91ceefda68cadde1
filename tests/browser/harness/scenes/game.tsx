import { loadGame } from '../games.ts';

const Game = await loadGame(new URLSearchParams(location.search).get('id')!);

/** One game, alone on the page. */
export default function GameScene(props: object) {
  return (
    <Game
      ref={(handle) => void (window.game = handle)}
      onFinish={(result) => window.results.push(result)}
      {...props}
    />
  );
}
