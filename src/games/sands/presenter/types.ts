import type {
  Effect,
  EngineKey,
  KeyOf,
  Phrase,
  Point,
  RealtimeInput,
  RealtimeModel,
  RealtimeTypes,
  Snapshot,
} from '../../../engine/index.ts';
import type { Action, Event, Kind, Offer, Options, State } from '../domain/index.ts';
import type { texts } from '../texts.ts';
import type { ControlName, Order } from './controls.ts';
import type { Settings } from './settings.ts';

export type Key = KeyOf<typeof texts> | EngineKey;

export type Input =
  | RealtimeInput<ControlName>
  /** `at` runs from 0 to 1 across the minimap's square. */
  | { type: 'minimap'; at: Point; gesture: 'press' | 'drag' | 'order' }
  /** A pointer has gone down in the panel. */
  | { type: 'panel'; touch: boolean }
  /** A button of the panel does what its key does. */
  | { type: 'button'; control: ControlName; shift: boolean }
  /** The browser's context menu was asked of a button. */
  | { type: 'context'; control: ControlName }
  | { type: 'finger'; control: ControlName; phase: 'down' | 'up' }
  /** The time of a long press has passed since the finger with this `id` went down. */
  | { type: 'rested'; id: number };

/** A pointer that is down. It is a `press` until it has shown what it means. */
export interface Drag {
  id: number;
  kind: 'press' | 'box' | 'pan';
  button: number;
  since: number;
  /** Where it went down and where it is, on the screen. */
  from: Point;
  at: Point;
  /** The place on the map that it took hold of. */
  anchor: Point;
}

export interface Notice {
  text: Phrase<Key>;
  urgent: boolean;
}

/** Places are in cells unless they are said to be on the screen. Times are readings of `clock`. */
export interface Ui {
  /** Milliseconds played, whatever the game's speed. */
  clock: number;
  /** When the panel is next brought up to date. */
  refreshAt: number;
  centre: Point;
  /** An index into `CELL_SIZES`; until the player zooms it suits the screen. */
  zoom?: number;
  /** Turns of the wheel that are not yet a step of zoom. */
  wheel: number;
  /** A spectator's camera stays with the fighting until it is moved. */
  following: boolean;
  device: 'mouse' | 'touch' | 'keys';
  /** The mouse on the screen, and when it came to the edge. */
  hover?: Point;
  edgeSince?: number;
  drag?: Drag;
  /** A second finger on the screen, and its distance from the first at the last step of zoom. */
  pinch?: { id: number; at: Point; span: number };
  /** The last finger on a button. It is `spent` once it has acted as a long press. */
  hold?: { id: number; control: ControlName; phase: 'down' | 'lifted' | 'spent' };
  held: ReadonlySet<ControlName>;
  /** Where keys and fingers point, and when a held key moves it on. */
  cursor: Point;
  stepAt: number;
  /** Where the select key went down. */
  keyBox?: { anchor: Point; shift: boolean };
  /** What pointing at the map does next. */
  mode: 'select' | 'attack-move' | 'rally' | 'place';
  selected: readonly number[];
  groups: readonly (readonly number[])[];
  /** The last thing or group chosen, to tell a double click. */
  lastChoice?: { name: string; time: number };
  /** Confirms the last order on the map. */
  mark?: { aim: Aim; at: Point; time: number };
  notices: readonly (Notice & { time: number })[];
  alarm?: { at: Point; time: number };
  /** When each sound of battle was last played. */
  heard: Readonly<Record<string, number>>;
}

export type Aim = 'move' | 'attack' | 'harvest';

export interface Tile extends Pick<Offer, 'cost' | 'available' | 'queued' | 'status'> {
  kind: Buildable;
  percent: number;
  /** What it is good for, what it needs, or how to cancel it. */
  note: Phrase<Key>;
  placing: boolean;
  /** The tutorial points at it. */
  suggested: boolean;
}

export interface OrderButton {
  order: Order;
  /** Where the order's own name does not fit. */
  label?: Key;
  enabled: boolean;
  pressed?: boolean;
}

export interface Gauge {
  label: Key;
  text: Phrase<Key>;
  percent: number;
  tone?: 'blue' | 'red';
}

export interface Model extends RealtimeModel<Key> {
  seconds: number;
  objective?: Phrase<Key>;
  advice?: Phrase<Key>;
  notices: readonly Notice[];
  gauges: readonly Gauge[];
  minimapLit: boolean;
  tiles: readonly Tile[];
  /** Without a base to build in: how many fighters of each kind each house that is shown has. */
  forces: readonly { kind: Buildable; counts: readonly number[] }[];
  selection: Phrase<Key>;
  orders: readonly OrderButton[];
  /** How many vehicles each numbered group has. */
  groups: readonly number[];
}

export interface SandsTypes extends RealtimeTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  input: Input;
  ui: Ui;
  settings: Settings;
  model: Model;
  key: Key;
  props: { levels?: readonly string[] };
}

export type Moment = Snapshot<SandsTypes>;

/** What both the presenter and the renderer know. */
export type Sight = Pick<Moment, 'state' | 'ui' | 'viewport'>;

/** A reaction that names only the parts of the ui that it changes. */
export interface Change {
  ui?: Partial<Ui>;
  effects?: readonly Effect<SandsTypes>[];
}

export type Buildable = Exclude<Kind, 'yard'>;
