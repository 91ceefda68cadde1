import { ignoreEvent } from '../../../engine/core/index.ts';
import { MOVES, TICKS_PER_MOVE } from './pilot.ts';
import { rules, tick } from './game.ts';
import type { State } from './state.ts';
import { TILE, tileOf } from './tiles.ts';

/** Attempts that have fallen this many tiles behind the furthest one on firm ground are given up. */
const MAX_LAG = 14;
/** The search ends when nobody has got further for this many moves. */
const PATIENCE = 300;
/** In units of distance, so that the route looks like play: it takes coins and does not fidget. */
const POINT_WORTH = 2;
const KEY_CHANGE_COST = 6;

interface Attempt {
  state: State;
  route: string;
  keyChanges: number;
}

/**
 * Searches for a route that leaves the level without losing a life, through the real rules. All attempts
 * advance together, a move at a time, and only the best of those in much the same place goes on. So a route
 * proves the level beatable, but finding none does not prove the opposite.
 */
export function findRoute(levelText: string): string | undefined {
  const start = rules.start({ level: 1, levels: [levelText] }, 0);
  let attempts: Attempt[] = [{ state: start, route: '', keyChanges: 0 }];
  let furthest = start.hero.x;

  for (let idleMoves = 0; idleMoves < PATIENCE && attempts.length > 0; idleMoves++) {
    const best = new Map<string, Attempt>();
    for (const attempt of attempts) {
      for (const move of Object.keys(MOVES)) {
        const next = advance(attempt, move);
        const { hero, won, lives } = next.state;
        if (won) return next.route;
        if (lives < start.lives || hero.x < furthest - MAX_LAG * TILE) continue;
        if (hero.support === 'tiles' && hero.x > furthest) [furthest, idleMoves] = [hero.x, 0];

        const place = `${tileOf(hero.x)} ${tileOf(hero.y)} ${Math.sign(hero.speedY)}`;
        const rival = best.get(place);
        if (!rival || worth(next) > worth(rival)) best.set(place, next);
      }
    }
    attempts = [...best.values()];
  }
  return undefined;
}

function advance({ state: before, route, keyChanges }: Attempt, move: string): Attempt {
  // A tick changes only the state and its hero in place.
  const state = { ...before, hero: { ...before.hero } };
  rules.apply(state, MOVES[move]!, ignoreEvent);
  for (let count = 0; count < TICKS_PER_MOVE && !state.won; count++) tick(state, ignoreEvent);
  return { state, route: route + move, keyChanges: keyChanges + (route.endsWith(move) ? 0 : 1) };
}

function worth({ state, keyChanges }: Attempt): number {
  return state.hero.x + state.score * POINT_WORTH - keyChanges * KEY_CHANGE_COST;
}
