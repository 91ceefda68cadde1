import { defineRealtimeGame, DIRECTION_KEYS, type GameComponent } from '../../engine/index.ts';
import { rules } from './domain/game.ts';
import { fieldFor } from './camera.ts';
import { presenter, type PaddleTypes } from './presenter.ts';
import { sounds } from './sounds.ts';
import { texts } from './texts.ts';
import { PaddleRenderer } from './view/PaddleRenderer.ts';

const { up, down, left, right } = DIRECTION_KEYS;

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
    redUp: { ...up, style: 'held', fixedKeys: [], gamepad: 0 },
    redDown: { ...down, style: 'held', fixedKeys: [], gamepad: 0 },
    redLeft: { ...left, style: 'held', fixedKeys: [], gamepad: 0 },
    redRight: { ...right, style: 'held', fixedKeys: [], gamepad: 0 },
    yellowUp: { ...up, style: 'held', key: 'KeyI', gamepad: 1 },
    yellowDown: { ...down, style: 'held', key: 'KeyK', gamepad: 1 },
    yellowLeft: { ...left, style: 'held', key: 'KeyJ', gamepad: 1 },
    yellowRight: { ...right, style: 'held', key: 'KeyL', gamepad: 1 },
  },
  // Both players are the rules' own computers, so the demo has nothing to press.
  demo: { options: { left: 'hard', right: 'normal' }, createPlayer: () => () => [] },
  scores: {
    ranking: 'lowest',
    tables: ['easy', 'normal', 'hard'],
    columns: [{ label: 'rally', value: ({ details }) => details?.longestRally }],
  },
});
