import type { Direction, Point } from '../../../engine/core/index.ts';
import { DIRECTIONS, isOpen, neighbour, PEARL, type Level } from './level.ts';
import type { Action, State } from './game.ts';
import { isDangerous, stepsAfter } from './sharks.ts';

/** Five moves a second. */
const QUICKEST_PACE = 4;
/** A pearl is only worth taking if the diver can then stay alive for this many ticks. */
const ESCAPE_TICKS = 200;
// These keep one decision short in a huge or hopeless cave.
const HORIZON_TICKS = 1200;
const MAX_POSITIONS = 20_000;

const CHOICES = [undefined, ...DIRECTIONS];

interface Search {
  level: Level;
  /** Ticks from one move to the next. */
  pace: number;
}

interface Position {
  cell: Point;
  /** The move with which the way here began; none stands for waiting. */
  firstMove: Direction | undefined;
}

/**
 * Plays the game: gives this tick's actions, one move every `pace` ticks at most. It searches place and
 * time, breadth first, for the earliest pearl that the diver can take and get away with.
 */
export function pilot(state: State, pace: number = QUICKEST_PACE): Action[] {
  if (state.ticks === 0 || state.ticks % pace !== 0) return [];
  const search = { level: state.level, pace };
  let frontier: Position[] = [{ cell: state.diver, firstMove: undefined }];
  let visited = 0;
  for (
    let ticks = state.ticks;
    ticks < state.ticks + HORIZON_TICKS && visited < MAX_POSITIONS;
    ticks += pace
  ) {
    const reached = new Map<number, Position>();
    for (const position of frontier) {
      for (const move of CHOICES) {
        const cell = move ? neighbour(position.cell, move) : position.cell;
        const key = keyOf(search, cell);
        if (reached.has(key) || !canStay(search, cell, ticks)) continue;
        reached.set(key, { cell, firstMove: ticks === state.ticks ? move : position.firstMove });
      }
    }
    frontier = [...reached.values()];
    visited += frontier.length;
    const goal = frontier.find(
      ({ cell }) => state.rows[cell.y]![cell.x] === PEARL && canEscape(search, cell, ticks + pace),
    );
    if (goal) return goal.firstMove ? [goal.firstMove] : [];
  }
  return frontier[0]?.firstMove ? [frontier[0].firstMove] : [];
}

function keyOf({ level }: Search, { x, y }: Point): number {
  return y * level.width + x;
}

/** Whether a diver who enters the cell at this tick is still unseen when the next move is due. */
function canStay({ level, pace }: Search, cell: Point, ticks: number): boolean {
  if (!isOpen(level.rows, cell)) return false;
  for (let steps = stepsAfter(ticks); steps <= stepsAfter(ticks + pace); steps++) {
    if (isDangerous(level, steps, cell)) return false;
  }
  return true;
}

function canEscape(search: Search, start: Point, startTicks: number): boolean {
  const tried = new Set<string>();
  const survives = (cell: Point, ticks: number): boolean => {
    if (ticks >= startTicks + ESCAPE_TICKS) return true;
    return CHOICES.some((move) => {
      const next = move ? neighbour(cell, move) : cell;
      const key = `${keyOf(search, next)} ${ticks}`;
      if (tried.has(key) || !canStay(search, next, ticks)) return false;
      tried.add(key);
      return survives(next, ticks + search.pace);
    });
  };
  return survives(start, startTicks);
}
