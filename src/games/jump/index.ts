import {
  defineRealtimeGame,
  DIRECTION_KEYS,
  fieldCovering,
  type GameComponent,
  type LevelProps,
} from '../../engine/index.ts';
import { LEAST_FIELD } from './camera.ts';
import { parseLevel } from './domain/level.ts';
import { pilot } from './domain/pilot.ts';
import { rules } from './domain/game.ts';
import { presenter, RUN_TABLE, timeTable, type JumpTypes } from './presenter.ts';
import { sounds } from './sounds.ts';
import { texts } from './texts.ts';
import { JumpRenderer } from './view/JumpRenderer.ts';

const presets = Object.entries(rules.presets);

/** A side-scrolling platformer in eight levels. */
export const Jump: GameComponent<LevelProps> = defineRealtimeGame<JumpTypes>({
  rules,
  presenter,
  parseLevel,
  texts,
  help: async () => (await import('./help.ts')).helpTexts,
  sounds,
  createRenderer: () => new JumpRenderer(),
  size: { width: 768, height: 480 },
  field: (_state, available) => fieldCovering(LEAST_FIELD, available),
  controls: {
    left: { ...DIRECTION_KEYS.left, style: 'held' },
    right: { ...DIRECTION_KEYS.right, style: 'held' },
    jump: { style: 'held', key: 'Space', fixedKeys: ['ArrowUp'], button: 'a' },
    hop: { style: 'held', key: 'KeyW' },
    drop: { ...DIRECTION_KEYS.down, style: 'held' },
  },
  touch: { pad: true },
  demo: { createPlayer: () => pilot },
  locks: Object.fromEntries(presets.slice(1).map(([name, { level }]) => [name, timeTable(level - 1)])),
  scores: {
    tables: [RUN_TABLE, ...presets.map(([, { level }]) => timeTable(level))],
    ranking: (table) => (table === RUN_TABLE ? 'highest' : 'fastest'),
    columns: [
      { label: 'status.level', value: ({ details }) => details?.level },
      { label: 'coins', value: ({ details }) => details?.coins },
    ],
  },
});
