import { defineRealtimeGame, type GameComponent } from '../../engine/index.ts';
import { rules } from './domain/game.ts';
import { fieldFor } from './camera.ts';
import { presenter, type PaddleTypes } from './presenter.ts';
import { sounds } from './sounds.ts';
import { texts } from './texts.ts';
import { PaddleRenderer } from './view/PaddleRenderer.ts';

/** Two paddles, one ball, first to eleven: against the computer, or for two on one keyboard or screen. */
export const Paddle: GameComponent = defineRealtimeGame<PaddleTypes>({
  rules,
  presenter,
  texts,
  help: async () => (await import('./help.ts')).helpTexts,
  sounds,
  createRenderer: () => new PaddleRenderer(),
  size: { width: 720, height: 482 },
  field: (_state, available) => fieldFor(available),
  controls: {
    redUp: { style: 'held', key: 'KeyW', button: 'up', gamepad: 0 },
    redDown: { style: 'held', key: 'KeyS', button: 'down', gamepad: 0 },
    yellowUp: { style: 'held', key: 'KeyI', fixedKeys: ['ArrowUp', 'ArrowLeft'], button: 'up', gamepad: 1 },
    yellowDown: {
      style: 'held',
      key: 'KeyK',
      fixedKeys: ['ArrowDown', 'ArrowRight'],
      button: 'down',
      gamepad: 1,
    },
  },
  // Both players are the rules' own computers, so the demo has nothing to press.
  demo: { options: { left: 'hard', right: 'normal' }, createPlayer: () => () => [] },
  scores: {
    ranking: 'lowest',
    tables: ['easy', 'normal', 'hard'],
    columns: [{ label: 'rally', value: ({ details }) => details?.longestRally }],
  },
});
