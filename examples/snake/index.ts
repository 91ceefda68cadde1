import { defineRealtimeGame, DIRECTION_KEYS } from 'cde-games/engine';
import { presenter, type SnakeTypes } from './presenter.ts';
import { createRenderer } from './renderer.ts';
import { COLUMNS, ROWS, rules } from './rules.ts';
import { texts } from './texts.ts';

export const Snake = defineRealtimeGame<SnakeTypes>({
  rules,
  presenter,
  createRenderer,
  texts,
  size: { width: 560, height: 448 },
  field: () => ({ width: COLUMNS, height: ROWS }),
  controls: {
    left: { ...DIRECTION_KEYS.left, style: 'step' },
    right: { ...DIRECTION_KEYS.right, style: 'step' },
    up: { ...DIRECTION_KEYS.up, style: 'step' },
    down: { ...DIRECTION_KEYS.down, style: 'step' },
  },
  touch: { pad: true, swipes: true },
  scores: { ranking: 'highest' },
  sounds: { ate: [0.6, 0, 660, 0, 0.03, 0.1, 1], crashed: [0.8, 0, 110, 0, 0.1, 0.3, 4] },
});
