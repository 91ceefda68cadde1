import type { Phrase } from '../i18n/index.ts';
import type { Outcome, Size } from './core/index.ts';
import type { Scene } from './session/scenes.ts';

/** A game names its types once, by extending this. */
export interface GameTypes {
  options: unknown;
  state: unknown;
  action: unknown;
  event: unknown;
  /** What the view reports. */
  input: unknown;
  /** What the presenter keeps for one game and is neither saved nor recorded: cursor, selection, camera. */
  ui: unknown;
  /** The player's own choices, which are stored. */
  settings: object;
  /** What the view shows. */
  model: unknown;
  /** The keys of the game's texts, and those of the engine's that it uses. */
  key: string;
  /** The component's own props. */
  props: object;
}

/** Everything that a presenter may know. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  state: T['state'];
  options: T['options'];
  seed: number;
  /** Missing where the options are the player's own. */
  preset: string | undefined;
  ui: T['ui'];
  settings: T['settings'];
  scene: Scene;
  /** Game time in milliseconds. */
  time: number;
  /** Undo, a hint or a restart keeps the result out of the high scores. */
  assisted: boolean;
  /** How many actions led to this state. */
  moves: number;
  /** Days since 1970 in UTC, so the same for everyone. */
  today: number;
  /** In a turn-based game, the state so many actions ago. */
  past(steps: number): T['state'] | undefined;
  /** In a real-time game, the canvas's logical size. */
  viewport: Size;
}

/** Long work. It yields every millisecond or so, and what it returns is handed to the presenter. */
export type Task<Input> = Iterator<unknown, Input | undefined>;

export interface NewGame<T extends GameTypes = GameTypes> {
  type: 'newGame';
  /** With neither `preset` nor `options`, the player's last choice is played again. */
  preset?: string;
  /** With `preset` too, these stand in for its own in this one game. */
  options?: T['options'];
  /** Makes `options` the choice for later games as well. */
  keep?: boolean;
  seed?: number;
  /** The score table, where no preset names it. */
  table?: string;
  assisted?: boolean;
}

/** What a presenter or a menu asks the engine to do. */
export type Effect<T extends GameTypes = GameTypes> =
  | NewGame<T>
  /** Goes to the rules; ignored unless the scene is `playing`. */
  | { type: 'act'; action: T['action'] }
  | { type: 'input'; input: T['input'] }
  /** Waits while the game is paused, and is dropped by a new game, undo or redo. */
  | { type: 'after'; delay: number; input: T['input'] }
  /** Runs in slices between frames. The next task or a change of position drops it. */
  | { type: 'task'; start: () => Task<T['input']> | Promise<Task<T['input']>> }
  | { type: 'restart' | 'redo' | 'pause' | 'resume' | 'assist' | 'levelDone' }
  | { type: 'undo'; steps?: number }
  /** Keeps a result that does not end the game, such as one level's time. */
  | { type: 'milestone'; table: string; time: number; outcome: Outcome }
  | { type: 'settings'; change: Partial<T['settings']> }
  /** For screen readers only. */
  | { type: 'say'; text: Phrase<T['key']> }
  | { type: 'sound'; name: string }
  | { type: 'message'; kind: 'information' | 'error'; text: Phrase<T['key']> }
  | { type: 'dialog'; name: string; data?: unknown }
  | { type: 'pickFile' }
  | { type: 'saveFile'; name: string; content: string | Uint8Array<ArrayBuffer> };

export interface Reaction<T extends GameTypes = GameTypes> {
  /** Replaces the ui before the effects run. */
  ui?: T['ui'];
  effects?: readonly Effect<T>[];
}

export interface Command<T extends GameTypes = GameTypes, Doing = Effect<T>> {
  label: Phrase<T['key']>;
  /** Such as `H` or `Ctrl+Z`. */
  shortcut?: string;
  disabled?: boolean;
  checked?: boolean;
  radio?: boolean;
  effect?: Doing;
  entries?: Commands<T, Doing>;
}

export type Commands<T extends GameTypes = GameTypes, Doing = Effect<T>> = readonly (
  Command<T, Doing> | 'separator'
)[];

/** What a game adds to the standard menus. */
export interface GameMenus<T extends GameTypes = GameTypes> {
  /** In the Game menu, right below the presets. */
  game?: Commands<T>;
  options?: Commands<T>;
  /** Whole menus, after Game. */
  own?: readonly Command<T>[];
}

/** Pure: turns input into effects, and state into what the view shows. */
export interface Presenter<T extends GameTypes = GameTypes> {
  createUi?(state: T['state']): T['ui'];
  handle(input: T['input'], snapshot: Snapshot<T>): Reaction<T> | undefined;
  /** `previous` lets unchanged parts keep their identity, so that the view can skip them. */
  present(snapshot: Snapshot<T>, previous?: T['model']): T['model'];
  /** Called for each event that the rules emit. */
  react?(event: T['event'], snapshot: Snapshot<T>): Reaction<T> | undefined;
  /** Called when a game begins or is restored, and in a turn-based one after each change of position. */
  settle?(
    cause: 'start' | 'restore' | 'action' | 'undo' | 'redo',
    snapshot: Snapshot<T>,
  ): Reaction<T> | undefined;
  menus?(snapshot: Snapshot<T>): GameMenus<T>;
  /** Applies the player's settings to the options of the next game. */
  configure?(options: T['options'], settings: T['settings']): T['options'];
  /** The score table of a preset, by default its name. `undefined` leaves it unranked. */
  table?(preset: string, options: T['options']): string | undefined;
}
