import type { EngineKey, GameTypes, KeyOf, Phrase, Texts } from '../../../engine/index.ts';
import type { Field } from '../domain/field.ts';
import type { Action, Event, State } from '../domain/game.ts';
import type { Options } from '../domain/options.ts';
import type { texts } from '../texts.ts';
import type { Settings } from './settings.ts';

export type Key = KeyOf<typeof texts> | EngineKey;

export interface PointerInput {
  type: 'pointer';
  /** `down` is the first button, and `change` any later one, up or down. */
  phase: 'down' | 'change' | 'move' | 'cancel';
  /** The buttons that are down now, as in a pointer event. */
  buttons: number;
  /** Missing outside the field. */
  cell?: number;
  touch?: boolean;
  control?: boolean;
}

export type Input =
  | PointerInput
  /** A finger has stayed down. A timer names the press that it was set for. */
  | { type: 'held'; press?: number }
  | { type: 'move'; across: number; down: number }
  /** At the cursor, unless a cell is named. */
  | { type: 'open' | 'flag'; cell?: number }
  | { type: 'newGame' | 'undo' | 'hint' | 'odds' | 'flagMode' }
  | { type: 'link'; text: string }
  | { type: 'advice'; advice: Advice };

export interface Press {
  id: number;
  buttons: number;
  cell?: number;
  touch?: boolean;
  /** What letting go will do. */
  release?: 'click' | 'chord';
}

/** A sentence, and the cells that it speaks of. */
export interface Remark {
  text: Phrase;
  /** Holds `text`, where the game's own texts do not. */
  texts?: Texts;
  marks: [cell: number, mark: string][];
  /** The cell to look at first. */
  subject?: number;
}

export interface Advice {
  /** The first is shown; asking again moves on to the next. */
  remarks?: Remark[];
  /** In percent, row by row. */
  odds?: number[][];
}

export interface Ui extends Advice {
  cursor: number;
  /** Counts the times that the cursor was moved by anything but the pointer. */
  cursorMoves: number;
  press: Press;
  showsOdds: boolean;
  inReplay?: boolean;
}

export type Mood = 'smiling' | 'surprised' | 'won' | 'lost';

export interface Model {
  /** The field, with the further signs of `signs.ts`. */
  signs: Field;
  /** Laid over the field, one mark a cell. */
  marks: Field;
  odds: number[][] | undefined;
  cursor: number;
  cursorMoves: number;
  /** Without this, the cursor shows only for the keyboard. */
  showsCursor: boolean;
  cellSize: number;
  minesLeft: number;
  mood: Mood;
  flagMode: boolean;
  canHint: boolean;
  canUndo: boolean;
  status: { lines: Phrase[]; texts?: Texts };
}

export interface MinesTypes extends GameTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  input: Input;
  ui: Ui;
  settings: Settings;
  model: Model;
  key: Key;
}
