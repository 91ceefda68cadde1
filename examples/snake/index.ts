import { defineRealtimeGame } from 'cde-games/engine';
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
    left: { style: 'step', key: 'KeyA', fixedKeys: ['ArrowLeft'], button: 'left' },
    right: { style: 'step', key: 'KeyD', fixedKeys: ['ArrowRight'], button: 'right' },
    up: { style: 'step', key: 'KeyW', fixedKeys: ['ArrowUp'], button: 'up' },
    down: { style: 'step', key: 'KeyS', fixedKeys: ['ArrowDown'], button: 'down' },
  },
  touch: { pad: true, swipes: true },
  scores: { ranking: 'highest' },
  sounds: { ate: [0.6, 0, 660, 0, 0.03, 0.1, 1], crashed: [0.8, 0, 110, 0, 0.1, 0.3, 4] },
});
