import { same } from '../../../engine/core/index.ts';
import routes from '../routes.txt?raw';
import type { Controls } from './hero.ts';
import type { Action, State } from './state.ts';

/** A route changes its keys ten times a second at most, as a person could. */
export const TICKS_PER_MOVE = 6;

/** A route is a text with one of these symbols for each move; capitals hold the jump key. */
export const MOVES: Record<string, Controls> = {
  r: { run: 1, jump: false, drop: false },
  R: { run: 1, jump: true, drop: false },
  n: { run: 0, jump: false, drop: false },
  N: { run: 0, jump: true, drop: false },
  l: { run: -1, jump: false, drop: false },
  L: { run: -1, jump: true, drop: false },
  d: { run: 0, jump: false, drop: true },
};

const builtInRoutes = routes.split('\n');

/** Plays the game: gives this tick's actions along a route, by default the one stored for the built-in level. */
export function pilot(state: State, route: string = builtInRoutes[state.levelNumber - 1] ?? ''): Action[] {
  const controls = MOVES[route[Math.floor(state.ticks / TICKS_PER_MOVE)] ?? 'n']!;
  return same(controls, state.controls) ? [] : [controls];
}
