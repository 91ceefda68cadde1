import type { Direction } from './core/index.ts';

/** The engine's texts that a game may use as its own. All but `text` and `percent` are for real-time games. */
export type EngineKey =
  /** Shows the value `text` as it is, such as the title of a player's level. */
  'text' | 'percent' | `status.${'score' | 'lives' | 'level' | 'time'}` | `control.${Direction}`;
