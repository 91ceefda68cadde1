import type { Outcome } from '../../../engine/core/index.ts';
import { buildingsOf, countOf, vehiclesOf } from './entities.ts';
import type { Emitter } from './events.ts';
import { HZ } from './roster.ts';
import { enemyOf, HOUSES, PLAYER, type HouseId, type Objective, type State } from './state.ts';

const ENEMY = enemyOf(PLAYER);
const VICTORY_BONUS = 2000;
/** A win earns a point for every tenth of a second that it comes before this time. */
const PAR_SECONDS = 30 * 60;

/** What a house has left of the things that keep it in the game. */
function holdings(state: State, house: HouseId): number {
  return (state.houses[house].hasBase ? buildingsOf(state, house) : vehiclesOf(state, house)).length;
}

export function judge(state: State, emit: Emitter): void {
  state.objectives.forEach((objective, index) => {
    if (objective.done) return;
    objective.progress = Math.min(measure(state, objective), objective.amount);
    objective.done = objective.progress === objective.amount;
    if (objective.done) emit({ type: 'objective', index });
  });
  const fallen = HOUSES.find((house) => holdings(state, house) === 0);
  if (fallen !== undefined) state.winner = enemyOf(fallen);
  else if (state.objectives.at(-1)?.done) state.winner = PLAYER;
}

function measure(state: State, objective: Objective): number {
  const { credits, ledger } = state.houses[PLAYER];
  const { kind, progress } = objective;
  switch (objective.code) {
    case 'move':
      return progress;
    case 'build':
      return kind ? countOf(state, PLAYER, kind) : 0;
    case 'harvest':
      return ledger.refined;
    case 'credits':
      return credits;
    case 'survive':
      return Math.floor(state.tick / HZ);
    case 'destroy': {
      const left = kind ? countOf(state, ENEMY, kind) : holdings(state, ENEMY);
      objective.amount = Math.max(objective.amount, progress + left);
      return objective.amount - left;
    }
  }
}

export function noteMove(state: State): void {
  for (const objective of state.objectives)
    if (objective.code === 'move') objective.progress = objective.amount;
}

export function outcome(state: State): Outcome | undefined {
  if (state.winner === null) return undefined;
  const won = state.winner === PLAYER;
  const { refined, built, lost, destroyedValue } = state.houses[PLAYER].ledger;
  const speed = Math.max(0, PAR_SECONDS * 10 - Math.floor((state.tick * 10) / HZ));
  return {
    won,
    score: Math.floor((refined + destroyedValue) / 10) + (won ? VICTORY_BONUS + speed : 0),
    details: { refined, built, lost, destroyed: state.houses[ENEMY].ledger.lost },
  };
}
