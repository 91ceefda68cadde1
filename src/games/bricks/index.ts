import * as v from 'valibot';
import {
  defineRealtimeGame,
  DIRECTION_KEYS,
  type GameComponent,
  type LevelProps,
  type Skin,
} from '../../engine/index.ts';
import { FIELD } from './domain/field.ts';
import { rules } from './domain/game.ts';
import { parseLevel } from './domain/level.ts';
import { pilot } from './domain/pilot.ts';
import { presenter, type BricksTypes } from './presenter.ts';
import { sounds } from './sounds.ts';
import { texts } from './texts.ts';
import { BricksRenderer } from './view/BricksRenderer.ts';
import { loadArt } from './view/art.ts';

export interface BricksProps extends LevelProps {
  /** A sprite sheet and its XML atlas, to use instead of the built-in ones. */
  skin?: Skin;
}

const style = ({ keepMoving }: BricksTypes['settings']): 'velocity' | 'held' =>
  keepMoving ? 'velocity' : 'held';

/** A paddle, a ball and twelve walls of bricks, with seven power-ups. */
export const Bricks: GameComponent<BricksProps> = defineRealtimeGame<BricksTypes>({
  rules,
  presenter,
  parseLevel,
  texts,
  help: async () => (await import('./help.ts')).helpTexts,
  sounds,
  createRenderer: async ({ skin }) => new BricksRenderer(await loadArt(skin)),
  size: { width: 512, height: 574 },
  field: () => FIELD,
  settings: v.object({ keepMoving: v.optional(v.boolean(), false) }),
  controls: {
    left: { ...DIRECTION_KEYS.left, style },
    right: { ...DIRECTION_KEYS.right, style },
    stop: { ...DIRECTION_KEYS.down, style },
    fire: { style: 'held', key: 'Space', fixedKeys: ['ArrowUp'], button: 'a' },
  },
  demo: { createPlayer: () => pilot },
  scores: {
    ranking: 'highest',
    columns: [{ label: 'status.level', value: ({ details }) => details?.level }],
  },
});
