import type { ComponentType } from 'react';
import type { Message, Phrase, Texts, Translate } from '../i18n/index.ts';
import type { Rules, Schema, Size } from './core/index.ts';
import type { Effect, GameTypes, Presenter, Snapshot } from './presenter.ts';
import type { Ranking, Result } from './scores/results.ts';
import type { SoundRecipe } from './services/services.ts';
import type { Scene } from './session/scenes.ts';

export interface ViewProps<T extends GameTypes = GameTypes> {
  model: T['model'];
  scene: Scene;
  /** Game time in whole seconds; in a real-time game the model carries it instead. */
  seconds: number;
  /** Keeps its identity. */
  send: (input: T['input']) => void;
  t: Translate<T['key']>;
}

export interface GameDialogProps<T extends GameTypes = GameTypes, Data = unknown> {
  /** What the effect that opened the dialog gave it. */
  data: Data;
  snapshot: Snapshot<T>;
  t: Translate<T['key']>;
  /** Runs effects and leaves the dialog open. */
  dispatch: (...effects: Effect<T>[]) => void;
  /** Closes the dialog, then runs the effects. */
  close: (...effects: Effect<T>[]) => void;
}

/** Loads a dialog when it is first opened. */
export type DialogLoader<T extends GameTypes = GameTypes> = () => Promise<
  ComponentType<GameDialogProps<T, never>>
>;

export interface FileReading<T extends GameTypes = GameTypes> {
  /** As in `<input accept>`. */
  accept: string;
  /** A larger file is refused unread. */
  maxBytes: number;
  read(file: { name: string; bytes: Uint8Array }): Effect<T>[] | Promise<Effect<T>[]>;
}

export interface ScoreColumn<Key extends string = string> {
  label: Phrase<Key>;
  /** `undefined` leaves the cell empty; a column that is empty throughout is left out. */
  value(result: Result): number | Message<Key> | undefined;
}

/** What is particular to a game, whether it is turn-based or runs in real time. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  rules: Rules<T['options'], T['state'], T['action'], T['event']>;
  presenter: Presenter<T>;
  /** Has `title`, `about`, and `preset.<name>` for each preset. */
  texts: Texts;
  /** Loads the `help.*` texts, where they are not among `texts`. */
  help?: () => Promise<Texts>;
  /** The view's natural size in CSS pixels. The window follows it. */
  size: Size | ((snapshot: Snapshot<T>) => Size);
  /** Gives the default settings for an empty object. */
  settings?: Schema<T['settings']>;
  scores: {
    ranking: Ranking | ((table: string) => Ranking);
    /** By default the presets. A table is named by the text `table.<name>`, or else `preset.<name>`. */
    tables?: readonly string[];
    columns?: readonly ScoreColumn<T['key']>[];
    /** A seed gives much the same game in every table, so meeting it in one counts for all. */
    sharesSeeds?: boolean;
    /** A game that is only watched leaves no result, not even in the statistics. */
    isWatched?(options: T['options']): boolean;
  };
  /** Milliseconds for which a finished game stays in sight before a dialog covers it, if it needs longer. */
  lingering?: (snapshot: Snapshot<T>) => number;
  /** Locks the presets of the second and later levels, in their order, until the table named for each holds a win. */
  locks?: Readonly<Record<string, string>>;
  sounds?: Readonly<Record<string, SoundRecipe>>;
  dialogs?: Readonly<Record<string, DialogLoader<T>>>;
  /** What happens to a file that is picked, or dropped on the game. */
  files?: FileReading<T>;
}

export function sizeOf({ size }: GameDefinition, snapshot: Snapshot): Size {
  return typeof size === 'function' ? size(snapshot) : size;
}
