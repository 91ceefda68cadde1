import * as v from 'valibot';
import { defineRealtimeGame, defineTexts, type GameComponent } from '../../../src/engine/index.ts';
import type { RealtimeInput, RealtimeTypes } from '../../../src/engine/index.ts';

interface Probe extends RealtimeTypes {
  input: RealtimeInput;
  ui: { held: string; presses: number; at: string };
}

const text = (label: string, value: string) => ({ label, value: { key: 'text', values: { text: value } } });

/** A real-time game that only shows the input it gets, on a field of 200×100. */
export const Probe: GameComponent = defineRealtimeGame<Probe>({
  rules: {
    id: 'probe',
    version: 1,
    presets: { only: {} },
    schemas: { options: v.object({}), action: v.never() },
    start: () => ({}),
    apply: () => undefined,
    outcome: () => undefined,
    realtime: { hz: 60, tick() {} },
  },
  presenter: {
    createUi: () => ({ held: 'none', presses: 0, at: 'nowhere' }),
    handle(input, { ui }) {
      if (input.type === 'held') return { ui: { ...ui, held: [...input.held].join() || 'none' } };
      if (input.type === 'press') return { ui: { ...ui, presses: ui.presses + 1 } };
      const isDown = input.type === 'pointer' && input.phase === 'down';
      return isDown ? { ui: { ...ui, at: `${Math.round(input.x)},${Math.round(input.y)}` } } : undefined;
    },
    present: ({ ui }) => ({
      status: [text('held', ui.held), { label: 'presses', value: ui.presses }, text('at', ui.at)],
    }),
  },
  texts: defineTexts('probe', {
    en: {
      title: 'Probe',
      about: 'Shows input.',
      'preset.only': 'Only',
      held: 'Held',
      presses: 'Presses',
      at: 'At',
    },
  }),
  controls: {
    up: { style: 'held', key: 'KeyW', fixedKeys: ['ArrowUp'], button: 'up' },
    right: { style: 'held', key: 'KeyD', fixedKeys: ['ArrowRight'], button: 'right' },
  },
  touch: { pad: true, swipes: true },
  size: { width: 601, height: 400 },
  field: () => ({ width: 200, height: 100 }),
  createRenderer: () => ({ draw: (context) => context.fillRect(0, 0, 200, 100) }),
  scores: { ranking: 'highest' },
  sounds: { beep: [1, 0, 440] },
});
