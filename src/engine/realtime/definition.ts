import type { ComponentType } from 'react';
import type { Message, Phrase, Translate } from '../../i18n/index.ts';
import type { Size } from '../core/index.ts';
import type { GameDefinition, ViewProps } from '../definition.ts';
import type { GameTypes, Presenter, Reaction, Snapshot } from '../presenter.ts';
import type { Scene } from '../session/scenes.ts';
import type { Controls } from './controls.ts';

export interface StatusItem<Key extends string = string> {
  label: Phrase<Key>;
  value: number | Message<Key>;
  /** Shows a value in whole seconds as a clock. */
  clock?: boolean;
}

/** What React shows around the canvas. It renders only when this changes. */
export interface RealtimeModel<Key extends string = string> {
  status: readonly StatusItem<Key>[];
  /** Replaces or adds to the standard words of every scene but `playing`. */
  banner?: { title?: Phrase<Key>; lines?: readonly Phrase<Key>[]; action?: Phrase<Key> };
}

export interface RealtimeTypes extends GameTypes {
  model: RealtimeModel;
}

export interface RealtimePresenter<T extends GameTypes = GameTypes> extends Presenter<T> {
  /** Called on every frame of play, for a camera. It must not act: frames differ between machines. */
  frame?(elapsed: number, snapshot: Snapshot<T>): Reaction<T> | undefined;
  /** How many times faster than normal the game runs. */
  speed?(settings: T['settings']): number;
  /** Skips the title. */
  startsAtOnce?(options: T['options']): boolean;
  /** The preset that follows a finished game, where it is not the same again. */
  nextPreset?(snapshot: Snapshot<T>): string | undefined;
}

/** What one picture shows. */
export interface Picture<T extends GameTypes = GameTypes> {
  /** On the title this is the demo's state. */
  state: T['state'];
  ui: T['ui'];
  settings: T['settings'];
  scene: Scene;
  /** How far the time is from the previous tick's positions to the current ones, from 0 to 1. */
  alpha: number;
  /** Milliseconds since the last picture; 0 while the game stands still. */
  elapsed: number;
  /** The canvas's logical size, and the device pixels in one logical unit. */
  viewport: Size;
  scale: number;
  /** The player prefers reduced motion. */
  calm: boolean;
  t: Translate<T['key']>;
}

export interface Renderer<T extends GameTypes = GameTypes> {
  /** Paints the whole canvas. The context is already scaled to logical coordinates. */
  draw(context: CanvasRenderingContext2D, picture: Picture<T>): void;
  /** The last picture left slow work for later, so it is drawn again even if the game stands still. */
  isUnfinished?(): boolean;
  /** Starts the particles or animations that an event of the rules calls for. */
  show?(event: T['event'], state: T['state']): void;
  /** Another match is shown from now on. */
  reset?(): void;
  dispose?(): void;
}

export interface RealtimeGameDefinition<T extends GameTypes = GameTypes> extends GameDefinition<T> {
  presenter: RealtimePresenter<T>;
  controls: Controls<T['settings']>;
  /** What a touch screen offers beside pointer input: the controls' buttons, and swipes as their arrows. */
  touch?: { pad?: boolean; swipes?: boolean };
  /** The canvas's logical size, given the CSS pixels there are. It is scaled to fit. */
  field(state: T['state'], available: Size): Size;
  /** Called again when the component's own props change. A rejection is shown as the game's error. */
  createRenderer(props: T['props']): Renderer<T> | Promise<Renderer<T>>;
  /** Plays behind the title: `createPlayer` gives a function from the state to this tick's actions. */
  demo?: { options?: T['options']; createPlayer(): (state: T['state']) => readonly T['action'][] };
  /** Gives the game Open Level… and the `levels` prop. Throws a `LevelError`. */
  parseLevel?(text: string): unknown;
  /** Shown beside the canvas. */
  Panel?: ComponentType<ViewProps<T>>;
  /** Takes the wheel from the page while the game is played. */
  wheel?: boolean;
}
