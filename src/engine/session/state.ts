import type { Phrase } from '../../i18n/index.ts';
import type { GameRecord, Outcome, Size } from '../core/index.ts';
import type { Command, Commands, Effect, GameTypes } from '../presenter.ts';
import type { Preferences } from './preferences.ts';
import type { Scene } from './scenes.ts';

/** What only the engine's own menus and dialogs ask for, beside all that a game may. */
export type SessionEffect =
  Effect | { type: 'prefer'; change: Partial<Preferences> } | { type: 'closeDialog' | 'exit' | 'fullScreen' };

export type SessionCommand = Command<GameTypes, SessionEffect>;
export type SessionCommands = Commands<GameTypes, SessionEffect>;

/** What a host learns when a game ends. */
export interface GameResult extends Outcome {
  game: string;
  preset: string | undefined;
  /** Game time in milliseconds. */
  time: number;
  /** Undo, a hint or a restart was used, or the player had met the seed before. */
  assisted: boolean;
  /** For `verify` in the game's `rules` entry. */
  record: GameRecord;
}

/** Fixed for the life of a session. */
export interface SessionConfig {
  preset?: string;
  seed?: number;
  levels?: readonly string[];
  /** Tells apart the saves of several windows of one game. */
  slot?: string;
}

/** The world around the game, which may change at any time. */
export interface Surroundings {
  /** The host holds the game still. */
  paused?: boolean;
  /** In a hidden tab, a minimised window or another workspace. */
  hidden?: boolean;
  /** Another window is the active one, and the frames are better spent there. */
  inactive?: boolean;
  /** From 0 to 1. */
  volume?: number;
  onFinish?: (result: GameResult) => void;
  onExit?: () => void;
  onFullScreen?: () => void;
}

/** The store's contents: all that React shows. */
export interface SessionState<Model = unknown> {
  /** The save and the settings are still being read, and nobody has asked for a new game. */
  loading: boolean;
  scene: Scene;
  /** Paused by something that the player's Resume cannot end. */
  held: boolean;
  model: Model;
  seconds: number;
  size: Size;
  menus: readonly SessionCommand[];
  preferences: Preferences;
  dialog: { name: string; data?: unknown } | undefined;
  /** The id changes each time, so that the same words are spoken again. */
  spoken: { id: number; phrases: readonly Phrase[] };
  /** Another tab has a newer save in this game's slot. */
  stale: boolean;
  crash: { error: unknown } | undefined;
}
