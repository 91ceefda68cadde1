import { defineRealtimeGame, type GameComponent, type LevelProps } from '../../engine/index.ts';
import { MISSIONS, parseLevel, rules } from './domain/index.ts';
import { controls } from './presenter/controls.ts';
import { presenter } from './presenter/index.ts';
import { settingsSchema } from './presenter/settings.ts';
import { sounds } from './sounds.ts';
import type { SandsTypes } from './presenter/types.ts';
import { texts } from './texts.ts';
import { Panel } from './view/Panel.tsx';
import { SandsRenderer } from './view/SandsRenderer.ts';

const presets = Object.keys(rules.presets);

/** A real-time strategy game: harvest crystal, build a base and take the desert. */
export const Sands: GameComponent<LevelProps> = defineRealtimeGame<SandsTypes>({
  rules,
  presenter,
  texts,
  help: async () => (await import('./help.ts')).helpTexts,
  size: { width: 980, height: 640 },
  field: (_state, available) => available,
  createRenderer: () => new SandsRenderer(),
  // The rules' own computer commands both houses.
  demo: { options: { mode: 'demo' }, createPlayer: () => () => [] },
  Panel,
  controls,
  wheel: true,
  settings: settingsSchema,
  scores: {
    // Holding out always takes the same time.
    ranking: (table) => (table === 'mission-4' ? 'highest' : 'fastest'),
    tables: presets.filter((preset) => rules.presets[preset]!.mode !== 'battle'),
    isWatched: ({ mode }) => mode === 'battle',
  },
  locks: Object.fromEntries(presets.slice(1, MISSIONS).map((preset, index) => [preset, presets[index]!])),
  // Time to read how the mission ended.
  lingering: () => 4500,
  sounds,
  parseLevel,
});
