import { command } from '../commands.ts';
import type { Emitter } from '../events.ts';
import { HZ } from '../roster.ts';
import type { House, State } from '../state.ts';
import { runBase } from './builder.ts';
import { doctrines } from './doctrine.ts';
import { runArmy } from './general.ts';
import { observe } from './intelligence.ts';
import { runCampaign } from './marshal.ts';
import { beginTurn } from './turn.ts';

/** An army without a base has many squads to keep busy, so its turns come this much more often. */
const CAMPAIGN_HASTE = 2.5;

export function runComputer(state: State, house: House, emit: Emitter): void {
  const { mind, hasBase } = house;
  if (!mind) return;
  const pause = (doctrines[mind.strength].pause * HZ) / (hasBase ? 1 : CAMPAIGN_HASTE);
  if ((state.tick + house.id) % pause !== 0) return;

  const turn = beginTurn(state, house, mind, (action) => command(state, house, action, emit));
  observe(turn);
  if (!hasBase) return runCampaign(turn);
  runBase(turn);
  runArmy(turn);
}
