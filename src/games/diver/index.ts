import {
  defineRealtimeGame,
  DIRECTION_KEYS,
  fieldCovering,
  type GameComponent,
  type LevelProps,
} from '../../engine/index.ts';
import { LEAST_FIELD } from './camera.ts';
import { parseLevel } from './domain/level.ts';
import { rules } from './domain/game.ts';
import { pilot } from './domain/pilot.ts';
import { presenter, type DiverTypes } from './presenter.ts';
import { sounds } from './sounds.ts';
import { texts } from './texts.ts';
import { DiverRenderer } from './view/DiverRenderer.ts';

/** Ticks between the demo's moves: slow enough to follow. */
const DEMO_PACE = 6;

/** A diver collects pearls in ten underwater caves, and must not be seen by a shark. */
export const Diver: GameComponent<LevelProps> = defineRealtimeGame<DiverTypes>({
  rules,
  presenter,
  parseLevel,
  texts,
  help: async () => (await import('./help.ts')).helpTexts,
  sounds,
  createRenderer: () => new DiverRenderer(),
  size: { width: 768, height: 512 },
  field: (_state, available) => fieldCovering(LEAST_FIELD, available),
  controls: {
    left: { ...DIRECTION_KEYS.left, style: 'step' },
    right: { ...DIRECTION_KEYS.right, style: 'step' },
    up: { ...DIRECTION_KEYS.up, style: 'step' },
    down: { ...DIRECTION_KEYS.down, style: 'step' },
  },
  touch: { pad: true, swipes: true },
  demo: { createPlayer: () => (state) => pilot(state, DEMO_PACE) },
  scores: {
    ranking: 'highest',
    columns: [{ label: 'status.level', value: ({ details }) => details?.level }],
  },
});
