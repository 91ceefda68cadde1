import { canOpen, signAt } from './domain/field.ts';
import type { Action, State } from './domain/game.ts';
import { hints } from './rules.ts';

/** Follows the hints: flags what they prove mined, and opens a cell that they prove safe. */
export function nextActions({ field, options, board }: State): Action[] {
  const middle = (options.height >> 1) * options.width + (options.width >> 1);
  if (!board) return [{ type: 'open', cell: options.start ?? middle }];
  const steps = hints(field, options.mines);
  const { safe, bet } = steps.at(-1)!;
  const mines = [...new Set(steps.flatMap((step) => step.mines))].filter((cell) =>
    canOpen(signAt(field, cell)),
  );
  return [
    ...mines.map((cell): Action => ({ type: 'flag', cell })),
    { type: 'open', cell: safe[0] ?? bet!.cell },
  ];
}

export const autoplay = { preset: 'beginner', seed: 1, createPlayer: (): typeof nextActions => nextActions };
