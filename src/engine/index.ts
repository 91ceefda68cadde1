// Texts
export {
  defineTexts,
  formatDuration,
  type KeyOf,
  type Message,
  type Phrase,
  type Texts,
  type Translate,
} from '../i18n/index.ts';
export type { EngineKey } from './keys.ts';

// Rules
export * from './core/index.ts';

// Presenters
export type {
  Command,
  Commands,
  Effect,
  GameMenus,
  GameTypes,
  Presenter,
  Reaction,
  Snapshot,
  Task,
} from './presenter.ts';
export { levelCaption } from './realtime/levelCaption.ts';
export type { Scene } from './session/scenes.ts';

// Turn-based and real-time games
export type { GameDialogProps, ScoreColumn, ViewProps } from './definition.ts';
export {
  DIRECTION_KEYS,
  type Control,
  type Controls,
  type PointerInput,
  type RealtimeInput,
} from './realtime/controls.ts';
export { defineRealtimeGame } from './realtime/defineRealtimeGame.ts';
export type {
  Picture,
  RealtimeGameDefinition,
  RealtimeModel,
  RealtimePresenter,
  RealtimeTypes,
  Renderer,
  StatusItem,
} from './realtime/definition.ts';
export type { SoundRecipe } from './services/services.ts';
export { defineGame } from './turns/defineGame.ts';
export type { TurnGameDefinition } from './turns/definition.ts';

// The component
export type { Result } from './scores/results.ts';
export type { GameResult } from './session/state.ts';
export { createMemoryStorage, type StorageAdapter } from './storage/adapter.ts';
export type { GameComponent } from './view/createComponent.tsx';
export type { GameHandle, GameProps, LevelProps } from './view/props.ts';

// Drawing on a canvas
export { loadSprites, parseAtlas, type Skin } from './drawing/atlas.ts';
export { blockPainting, type BlockColors } from './drawing/blocks.ts';
export { ease, fieldCovering } from './drawing/camera.ts';
export { Layer } from './drawing/Layer.ts';
export { Particles, type Burst } from './drawing/Particles.ts';
export { Brush, figuresIn, oval } from './drawing/shapes.ts';
export { speckle } from './drawing/speckle.ts';
export { atScale, paintSprites, SpriteError, SpriteSheet, type SpritePainting } from './drawing/sprites.ts';
export { TileView } from './drawing/TileView.ts';

// Playing without a screen, for tests and stories
export { playGame, type PlayedGame, type PlayOptions } from './testing/playGame.ts';
export { playStep, playWith } from './testing/playWith.ts';
