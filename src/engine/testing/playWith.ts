import type { PlayedGame } from './playGame.ts';

type Player<State> = (state: State) => readonly unknown[];

/** Lets `player` act, and then lets one tick pass, or a millisecond in a turn-based game. */
export function playStep<State>({ session, clock }: PlayedGame, player: Player<State>): void {
  const hz = session.definition.rules.realtime?.hz;
  if (hz) clock.frameRate = hz;
  if (session.scene !== 'playing') {
    session.dispatch({ type: 'resume' });
    clock.advance(0);
  }
  for (const action of player(session.snapshot().state as State)) session.dispatch({ type: 'act', action });
  if (session.scene === 'playing') clock.advance(hz ? 1000 / hz : 1);
}

/** Starts or resumes a game and lets `player` act before every tick, until play stops or the seconds have passed. */
export async function playWith<State>(
  game: PlayedGame,
  player: Player<State>,
  seconds: number,
): Promise<void> {
  const end = game.clock.now() + seconds * 1000;
  do playStep(game, player);
  while (game.session.scene === 'playing' && game.clock.now() < end);
  await game.wait();
}
