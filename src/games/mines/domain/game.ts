import * as v from 'valibot';
import type { Emit, Outcome, Rules } from '../../../engine/core/index.ts';
import { BoardError, generateBoard } from './board.ts';
import {
  BLAST,
  BURIED_MINE,
  canOpen,
  COVERED,
  FLAG,
  isNumber,
  QUESTION,
  signAt,
  withSigns,
  type Field,
} from './field.ts';
import { gridOf } from './grid.ts';
import {
  clicksOf,
  countClicks,
  flood,
  groundOf,
  layoutOf,
  solvedClicks,
  type Clicks,
  type Ground,
} from './ground.ts';
import { cellSchema, optionsSchema, presets, type Options } from './options.ts';

interface Board {
  ground: Ground;
  start: number;
  /** Worked out with the first click, since the last one has much to draw. */
  needed: Clicks;
}

export interface State {
  options: Options;
  seed: number;
  field: Field;
  /** Exists from the first opened cell on. */
  board?: Board;
  /** Safe cells that are still to be opened. */
  remaining: number;
  flags: number;
  /** Every flag ever set, so that a win without any can be told. */
  flagsSet: number;
  /** Wasted ones count too, as speed players expect. */
  clicks: number;
  outcome?: Outcome;
}

export interface Action {
  /** `flag` sets or lifts a flag; `cycle` does the same by way of a question mark. */
  type: 'open' | 'chord' | 'flag' | 'cycle';
  cell: number;
}

export type Event =
  | { type: 'opened'; cells: number[] }
  | { type: 'marked'; cell: number; sign: string }
  | { type: 'exploded' | 'cleared' | 'no-fair-board' };

export const rules: Rules<Options, State, Action, Event> = {
  id: 'mines',
  version: 1,
  presets,
  schemas: {
    options: optionsSchema,
    action: v.object({ type: v.picklist(['open', 'chord', 'flag', 'cycle']), cell: cellSchema }),
  },

  start(options, seed) {
    const { width, height, mines } = options;
    const field = Array.from({ length: height }, () => COVERED.repeat(width));
    return { options, seed, field, remaining: width * height - mines, flags: 0, flagsSet: 0, clicks: 0 };
  },

  apply(before, { type, cell }, emit) {
    const { options, field } = before;
    if (before.outcome || cell >= options.width * options.height) return undefined;
    const state = { ...before, clicks: before.clicks + 1 };
    if (type === 'flag' || type === 'cycle') return mark(state, cell, type === 'cycle', emit);

    if (!state.board) {
      const mayStart = type === 'open' && canOpen(signAt(field, cell)) && cell === (options.start ?? cell);
      const ground = mayStart && layGround(state, cell, emit);
      if (!ground) return undefined;
      state.board = { ground, start: cell, needed: clicksOf(gridOf(options), ground) };
    }
    const targets = type === 'open' ? [cell] : chordTargets(state, cell);
    const covered = targets.filter((target) => canOpen(signAt(field, target)));
    return covered.length > 0 ? open(state, state.board.ground, covered, emit) : state;
  },

  outcome: (state) => state.outcome,

  pin: (options, { board }) =>
    board ? { ...options, start: board.start, layout: layoutOf(board.ground) } : options,
};

function layGround({ options, seed }: State, cell: number, emit: Emit<Event>): Ground | undefined {
  const start = { x: cell % options.width, y: Math.floor(cell / options.width) };
  try {
    return groundOf(gridOf(options), options.layout ?? generateBoard({ ...options, seed, start }));
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    emit({ type: 'no-fair-board' });
    return undefined;
  }
}

function mark(state: State, cell: number, withQuestion: boolean, emit: Emit<Event>): State {
  const old = signAt(state.field, cell);
  if (isNumber(old)) return state;
  const afterFlag = withQuestion ? QUESTION : COVERED;
  const sign = old === FLAG ? afterFlag : old === QUESTION && withQuestion ? COVERED : FLAG;
  emit({ type: 'marked', cell, sign });
  return {
    ...state,
    field: withSigns(state.field, [[cell, sign]]),
    flags: state.flags + Number(sign === FLAG) - Number(old === FLAG),
    flagsSet: state.flagsSet + Number(sign === FLAG),
  };
}

function chordTargets({ options, field }: State, cell: number): number[] {
  const neighbours = gridOf(options).neighbours(cell);
  const flags = neighbours.filter((neighbour) => signAt(field, neighbour) === FLAG);
  return signAt(field, cell) === String(flags.length) ? neighbours : [];
}

function open(state: State, ground: Ground, targets: number[], emit: Emit<Event>): State {
  const grid = gridOf(state.options);
  const opened = flood(grid, ground, targets, (other) => canOpen(signAt(state.field, other)));
  const blasts = targets.filter((target) => ground[target] === BURIED_MINE);
  if (blasts.length > 0) {
    // The safe cells of a fatal chord stay shut, so the field shows what the player knew.
    emit({ type: 'exploded' });
    return finish({ ...state, field: withAll(state.field, blasts, BLAST) }, false);
  }

  const field = withSigns(
    state.field,
    Array.from(opened, (other) => [other, ground[other]!]),
  );
  const next = { ...state, field, remaining: state.remaining - opened.size };
  emit({ type: 'opened', cells: [...opened] });
  if (next.remaining > 0) return next;
  emit({ type: 'cleared' });
  const flagged = withAll(field, layoutOf(ground), FLAG);
  return finish({ ...next, field: flagged, flags: state.options.mines }, true);
}

function withAll(field: Field, cells: number[], sign: string): Field {
  return withSigns(
    field,
    cells.map((cell) => [cell, sign]),
  );
}

function finish(state: State, won: boolean): State {
  const { board, field, clicks, flagsSet } = state;
  const signs = field.join('');
  const bbbv = countClicks(board!.needed);
  const solved = won ? bbbv : countClicks(solvedClicks(board!.needed, (cell) => isNumber(signs[cell]!)));
  const details = { bbbv, solved, clicks, efficiency: solved / clicks, flags: flagsSet };
  return { ...state, outcome: { won, score: solved, details } };
}
