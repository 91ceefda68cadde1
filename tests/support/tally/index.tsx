import * as v from 'valibot';
import {
  defineGame,
  defineTexts,
  integer,
  type GameComponent,
  type GameTypes,
} from '../../../src/engine/index.ts';
import type { Effect, TurnGameDefinition } from '../../../src/engine/index.ts';

interface Tally extends GameTypes {
  options: { target: number };
  state: { target: number; sum: number };
  action: number;
  event: 'added';
  /** A number is added; a list of effects is handed to the engine as it is. */
  input: number | Effect[];
  settings: { double: boolean };
  model: { sum: number; target: number };
}

export const definition: TurnGameDefinition<Tally> = {
  rules: {
    id: 'tally',
    version: 1,
    presets: { five: { target: 5 }, hundred: { target: 100 } },
    schemas: { options: v.object({ target: integer(1, 1000) }), action: integer(0, 1000) },
    start: ({ target }) => ({ target, sum: 0 }),
    apply(state, amount, emit) {
      if (amount === 0) return undefined;
      emit('added');
      return { ...state, sum: state.sum + amount };
    },
    outcome: ({ sum, target }) => (sum < target ? undefined : { won: sum === target, score: sum }),
  },
  presenter: {
    handle: (input) => ({
      effects: Array.isArray(input) ? (input as Effect<Tally>[]) : [{ type: 'act', action: input }],
    }),
    react: () => ({ effects: [{ type: 'sound', name: 'click' }] }),
    configure: ({ target }, { double }) => ({ target: double ? 2 * target : target }),
    present: ({ state }) => state,
  },
  texts: defineTexts('tally', {
    en: {
      title: 'Tally',
      about: 'Adds up.',
      'preset.five': 'Five',
      'preset.hundred': 'Hundred',
      'help.goal': 'Hit the target exactly.',
      add: 'Add {{amount}}',
      sum: '{{sum}} of {{target}}',
    },
  }),
  View: ({ model, send, t }) => (
    <div className="cde-row">
      <p className="cde-text">{t('sum', model)}</p>
      {[1, 5].map((amount) => (
        <button key={amount} type="button" className="cde-button" tabIndex={0} onClick={() => send(amount)}>
          {t('add', { amount })}
        </button>
      ))}
    </div>
  ),
  size: { width: 520, height: 440 },
  settings: v.object({ double: v.optional(v.boolean(), false) }),
  scores: { ranking: 'fastest' },
  sounds: { click: [1, 0, 440] },
  undoMenu: true,
};

/** The smallest turn-based game, for testing the engine: reach the target exactly. */
export const Tally: GameComponent = defineGame(definition);
