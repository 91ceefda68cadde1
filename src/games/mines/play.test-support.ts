import type { PlayedGame } from '../../engine/index.ts';
import { nextActions } from './autoplay.test-support.ts';
import { layoutOf } from './domain/ground.ts';
import type { State } from './domain/game.ts';
import type { Input, Model } from './presenter/types.ts';

export function modelOf(game: PlayedGame): Model {
  return game.shown().model as Model;
}

export function stateOf(game: PlayedGame): State {
  return game.session.snapshot().state as State;
}

export function send(game: PlayedGame, ...inputs: Input[]): void {
  inputs.forEach(game.session.send);
}

/** Plays by logic, a move every 400 ms, for so many turns or to the end. */
export function playWell(game: PlayedGame, turns: number = Infinity): void {
  for (let turn = 0; turn < turns && !stateOf(game).outcome; turn++) {
    for (const { type, cell } of nextActions(stateOf(game))) {
      game.clock.advance(400);
      send(game, { type: type === 'flag' ? 'flag' : 'open', cell });
    }
  }
}

export function stepOnMine(game: PlayedGame): void {
  const { board, field } = stateOf(game);
  const signs = field.join('');
  send(game, { type: 'open', cell: layoutOf(board!.ground).find((mine) => signs[mine] === '#') });
}

/** Lets the adviser load and finish. */
export async function awaitAdvice(game: PlayedGame): Promise<void> {
  await import('./presenter/adviser.ts');
  await game.wait();
  await game.wait();
}
