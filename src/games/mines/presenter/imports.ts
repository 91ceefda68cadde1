import type { Effect, Snapshot } from '../../../engine/index.ts';
import { readCode } from '../domain/code.ts';
import { ImportError, type GivenBoard, type ImportFault } from '../domain/given.ts';
import { readMbf } from '../domain/mbf.ts';
import type { MinesTypes } from './types.ts';

/** A board that was passed on has no score table, since its mines were there to be read. */
function attempt(read: () => GivenBoard): Effect<MinesTypes> | ImportFault {
  try {
    return { type: 'newGame', options: read() };
  } catch (error) {
    if (error instanceof ImportError) return error.code;
    throw error;
  }
}

export function importCode(text: string): Effect<MinesTypes> | ImportFault {
  return attempt(() => readCode(text));
}

export function importFile(bytes: Uint8Array): Effect<MinesTypes>[] {
  const result = attempt(() => readMbf(bytes));
  return [typeof result === 'string' ? { type: 'dialog', name: 'refused', data: result } : result];
}

/** Whether opening a board would cost the player a game. */
export function isUnderWay({ moves, scene }: Snapshot<MinesTypes>): boolean {
  return moves > 0 && scene !== 'over';
}
