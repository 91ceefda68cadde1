import type { Rules } from '../../../engine/core/index.ts';
import mission1 from '../levels/mission-1.txt?raw';
import mission2 from '../levels/mission-2.txt?raw';
import mission3 from '../levels/mission-3.txt?raw';
import mission4 from '../levels/mission-4.txt?raw';
import mission5 from '../levels/mission-5.txt?raw';
import { actionSchema, MAX_VEHICLES, optionsSchema, type Action, type Options } from './actions.ts';
import { battleLevel } from './battle.ts';
import { command } from './commands.ts';
import { demoLevel } from './demo.ts';
import type { Emitter, Event } from './events.ts';
import { parseLevel } from './level.ts';
import { noteMove, outcome } from './objectives.ts';
import { HZ } from './roster.ts';
import { skirmishLevel } from './skirmish.ts';
import { load, save } from './snapshot.ts';
import { PLAYER, STRENGTHS, type State } from './state.ts';
import { tick } from './tick.ts';
import { createWorld } from './world.ts';

const missions = [mission1, mission2, mission3, mission4, mission5];

function start(options: Options, seed: number): State {
  const { levels, autopilot } = options;
  const own = options.mode === 'mission' ? undefined : levels?.[0];
  switch (options.mode) {
    case 'mission': {
      const texts = levels ?? missions;
      const mission = Math.min(options.mission, texts.length);
      const state = createWorld(parseLevel(texts[mission - 1]!), seed, autopilot);
      if (!levels) state.mission = mission;
      return state;
    }
    case 'skirmish': {
      const level = own === undefined ? skirmishLevel(seed) : parseLevel(own);
      return createWorld({ ...level, computer: options.strength }, seed, autopilot);
    }
    case 'battle': {
      const level = own === undefined ? battleLevel(options.vehicles, seed) : parseLevel(own);
      return createWorld({ ...level, computer: 'hard' }, seed, autopilot ?? 'hard');
    }
    case 'demo':
      return createWorld(own === undefined ? demoLevel(seed) : parseLevel(own), seed, autopilot ?? 'hard');
  }
}

function apply(state: State, action: Action, emit: Emitter): State | undefined {
  if (state.spectating || state.winner !== null) return undefined;
  if (!command(state, state.houses[PLAYER], action, emit)) return undefined;
  if (action.type === 'move' || action.type === 'attack-move') noteMove(state);
  return state;
}

export const rules: Rules<Options, State, Action, Event> = {
  id: 'sands',
  version: 1,
  presets: Object.fromEntries([
    ...missions.map((_, index): [string, Options] => [
      `mission-${index + 1}`,
      { mode: 'mission', mission: index + 1 },
    ]),
    ...STRENGTHS.map((strength): [string, Options] => [
      `skirmish-${strength}`,
      { mode: 'skirmish', strength },
    ]),
    ['grand-battle', { mode: 'battle', vehicles: MAX_VEHICLES }],
  ]),
  schemas: { options: optionsSchema, action: actionSchema },
  start,
  apply,
  outcome,
  realtime: { hz: HZ, tick, snapshot: { save, load } },
};
