import type { Direction } from '../core/index.ts';

/** A button of the gamepad, and of the pad that touch screens show. */
export type PadButton = Direction | 'a' | 'b';

/**
 * - `held` counts for as long as its key is down.
 * - `step` gives one press and is never held.
 * - `velocity` stays held after its key is released, until another `velocity` control is pressed.
 */
export type ControlStyle = 'held' | 'step' | 'velocity';

/** A named action. The text `control.<name>` describes it. */
export interface Control<Settings = object> {
  style: ControlStyle | ((settings: Settings) => ControlStyle);
  /** A physical key (`KeyboardEvent.code`), which the player can change. */
  key: string;
  /** Keys that work whatever the player has chosen, such as the arrows. */
  fixedKeys?: readonly string[];
  button?: PadButton;
  /** Listens to this gamepad alone, counted from 0. */
  gamepad?: number;
}

export type Controls<Settings = object> = Readonly<Record<string, Control<Settings>>>;

/** W, A, S and D, the arrows and the gamepad's cross. A control spreads one of these and adds its style. */
export const DIRECTION_KEYS: Readonly<Record<Direction, Omit<Control, 'style'>>> = {
  left: { key: 'KeyA', fixedKeys: ['ArrowLeft'], button: 'left' },
  right: { key: 'KeyD', fixedKeys: ['ArrowRight'], button: 'right' },
  up: { key: 'KeyW', fixedKeys: ['ArrowUp'], button: 'up' },
  down: { key: 'KeyS', fixedKeys: ['ArrowDown'], button: 'down' },
};

export interface PointerInput {
  type: 'pointer';
  phase: 'down' | 'move' | 'up' | 'cancel' | 'leave';
  /** In the canvas's logical coordinates. */
  x: number;
  y: number;
  id: number;
  /** 0 is the left button and 2 the right one. */
  button: number;
  touch: boolean;
  shift: boolean;
}

/** What the engine sends to the presenter of a real-time game, and only while it is being played. */
export type RealtimeInput<Name extends string = string> =
  | { type: 'press'; control: Name; shift: boolean }
  /** Sent whenever the set changes, and whenever play begins or goes on. */
  | { type: 'held'; held: ReadonlySet<Name> }
  | PointerInput
  | { type: 'wheel'; dx: number; dy: number };

const PAUSE_KEYS = ['KeyP', 'Escape'];

/** Tab, the function keys and the modifiers stay with the browser. */
export function isBindable(code: string): boolean {
  return (
    code !== '' && !PAUSE_KEYS.includes(code) && !/^(Tab|F\d+|Control|Alt|Meta|OS|ContextMenu)/.test(code)
  );
}

export function keysOf(controls: Controls, name: string, chosen: Record<string, string>): string[] {
  const { key, fixedKeys = [] } = controls[name]!;
  return [...new Set([chosen[name] ?? key, ...fixedKeys])];
}

export function controlsForKey(controls: Controls, code: string, chosen: Record<string, string>): string[] {
  return Object.keys(controls).filter((name) => keysOf(controls, name, chosen).includes(code));
}

export function controlsForButton(controls: Controls, button: PadButton, gamepad?: number): string[] {
  return Object.entries(controls)
    .filter(
      ([, control]) => control.button === button && (control.gamepad ?? gamepad ?? 0) === (gamepad ?? 0),
    )
    .map(([name]) => name);
}
