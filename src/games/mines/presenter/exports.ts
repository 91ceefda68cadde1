import type { Effect, Snapshot } from '../../../engine/index.ts';
import { writeCode } from '../domain/code.ts';
import { layoutOf } from '../domain/ground.ts';
import { writeMbf } from '../domain/mbf.ts';
import { isDaily } from './model.ts';
import type { MinesTypes } from './types.ts';

interface SharedBoard {
  code: string;
  saveFile: Effect<MinesTypes>;
  /** Showing the code would give away a game that could still be ranked. */
  spoils: boolean;
}

export function sharedBoard(snapshot: Snapshot<MinesTypes>): SharedBoard {
  const { state, assisted, preset } = snapshot;
  const { width, height, mines } = state.options;
  const board = { width, height, start: state.board!.start, layout: layoutOf(state.board!.ground) };
  return {
    code: writeCode(board),
    saveFile: { type: 'saveFile', name: `mines-${width}x${height}-${mines}.mbf`, content: writeMbf(board) },
    spoils: !state.outcome && !assisted && (preset !== undefined || isDaily(snapshot)),
  };
}
