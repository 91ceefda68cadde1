import { ignoreEvent } from '../../engine/core/index.ts';
import { rules, type Action, type State } from './domain/game.ts';
import type { GivenBoard } from './domain/given.ts';

export function rows(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** A board written as text: `*` is a mine and `S` the start. */
export function board(text: string): GivenBoard {
  const lines = rows(text);
  const cells = lines.join('');
  const layout = [...cells.matchAll(/\*/g)].map(({ index }) => index);
  const size = { width: lines[0]!.length, height: lines.length };
  return { ...size, mines: layout.length, fair: false, start: cells.indexOf('S'), layout };
}

export function play(state: State, type: Action['type'], ...cells: number[]): State {
  return cells.reduce((current, cell) => rules.apply(current, { type, cell }, ignoreEvent)!, state);
}

/** The board after its first click. */
export function opened(text: string): State {
  const options = board(text);
  return play(rules.start(options, 0), 'open', options.start);
}
