import type * as engine from '../../../engine/index.ts';
import type { Card, Suit } from '../domain/cards.ts';
import type { Action, Event, Options, State } from '../domain/game.ts';
import type { Move, Position } from '../domain/position.ts';
import type { Solution } from '../domain/solver/solve.ts';
import type { texts } from '../texts.ts';
import type { Settings } from './settings.ts';

/** A suit names its foundation, and a number a column. */
export type PileId = 'stock' | 'waste' | Suit | number;

/** A pile, and one of its face-up cards; without a card, whatever lies on top. */
export interface Spot {
  pile: PileId;
  card?: Card;
}

export type Input =
  /** A click or tap. `again` marks the second half of a double-click. */
  | { type: 'tap'; spot: Spot; again?: boolean }
  /** `near` are the piles that the dragged card is close to, the closest first. */
  | { type: 'drop'; card: Card; near: readonly PileId[] }
  | { type: 'step'; direction: engine.Direction }
  | { type: 'jump' | 'choose' | 'focus'; pile: PileId }
  | { type: 'play' | 'pick' | 'sendHome' | 'draw' | 'cancel' }
  | { type: 'hint' | 'check' | 'rewind' | 'undo' | 'newGame' }
  | { type: 'solved'; question: 'hint' | 'check'; solution: Solution }
  | { type: 'traced'; finding: number | 'loss' | 'unknown' }
  | { type: 'rewound'; steps: number }
  | { type: 'dealt' | 'celebrate' };

/** A line of text on the table, with the button that belongs to it. */
export interface Note {
  text: Text;
  offer?: 'rewind' | 'newGame';
  /** It tells how the game has ended, as the other games' banners do. */
  final?: boolean;
  remark?: Text;
}

export interface Ui {
  cursor: Spot;
  /** Picked up by keyboard, with the cards on it. */
  held?: Card;
  hint?: Move;
  note?: Note;
  /** A winning line. Hints keep to it, since a new search at each move might lead in circles. */
  plan: readonly { position: Position; move: Move }[];
  /** A new object each time that a card cannot move. */
  refusal?: { card: Card };
  phase?: 'dealing' | 'finishing' | 'celebrating';
}

export interface CardModel {
  /** The card's place in the deal, which tells nothing about it. */
  id: number;
  /** Missing while the card is face down. */
  face: Card | undefined;
  movable: boolean;
  mark: 'held' | 'hint' | undefined;
  /** Milliseconds before it sets off for where it now lies. */
  delay: number;
}

export interface PileModel {
  id: PileId;
  /** Its place in its row, from 0 to 6. */
  slot: number;
  cards: readonly CardModel[];
  /** How many of the top cards are spread sideways. */
  fan: number;
  /** What the empty place shows. */
  sign: Suit | 'king' | 'redeal' | 'spent' | undefined;
  hinted: boolean;
  /** Its name and contents, for a screen reader. */
  description: readonly Text[];
}

export interface Model {
  piles: readonly PileModel[];
  /** Changes with each new set of cards. */
  deck: string;
  cursor: Spot;
  refusal: Ui['refusal'];
  phase: Ui['phase'];
  note: Note | undefined;
  /** Whether Escape has something to take back, and so is not the host's. */
  cancellable: boolean;
  fourColours: boolean;
  score: number | undefined;
  moves: number;
  showTimer: boolean;
  deal: { label: Text; number: string };
  canUndo: boolean;
  canAdvise: boolean;
}

export interface SolitaireTypes extends engine.GameTypes {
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

export type Key = engine.KeyOf<typeof texts>;
export type Text = engine.Phrase<Key>;
export type Snapshot = engine.Snapshot<SolitaireTypes>;
export type Reaction = engine.Reaction<SolitaireTypes> | undefined;
export type Effect = engine.Effect<SolitaireTypes>;
