import type { Scene } from '../session/scenes.ts';
import {
  controlsForButton,
  controlsForKey,
  type Controls,
  type PadButton,
  type RealtimeInput,
} from './controls.ts';
import { HeldControls } from './HeldControls.ts';

const CONFIRM_KEYS = ['Space', 'Enter', 'NumpadEnter'];

interface Game {
  controls: Controls;
  scene(): Scene;
  preferences(): { keys: Record<string, string>; settings: object };
  send(input: RealtimeInput): void;
  /** Starts, resumes or goes on, as the scene has it. */
  confirm(): void;
  pause(): void;
}

/** Turns keys and buttons into named controls, and gives them to the current scene. */
export class PlayerInput {
  private readonly game: Game;
  private readonly held = new HeldControls();
  private reported: string | undefined;

  constructor(game: Game) {
    this.game = game;
  }

  /** Tells whether the key is the game's. */
  keyDown(code: string, { shift = false, repeat = false } = {}): boolean {
    const names = controlsForKey(this.game.controls, code, this.game.preferences().keys);
    const confirms = this.game.scene() !== 'playing' && CONFIRM_KEYS.includes(code);
    if (code === 'Escape') return repeat || this.togglePause();
    if (confirms && !repeat) this.game.confirm();
    // A key that repeats was down before, perhaps since a menu had it: it holds, but is no new press.
    else if (!confirms && names.length > 0) this.press(code, names, repeat ? undefined : { shift });
    return confirms || names.length > 0;
  }

  buttonDown(button: PadButton | 'start', gamepad?: number): void {
    const playing = this.game.scene() === 'playing';
    if (button === 'start' && playing) this.game.pause();
    else if (button === 'start' || (button === 'a' && !playing)) this.game.confirm();
    else
      this.press(`${gamepad}:${button}`, controlsForButton(this.game.controls, button, gamepad), {
        shift: false,
      });
  }

  keyUp(code: string): void {
    this.held.release(code);
    this.report();
  }

  buttonUp(button: PadButton | 'start', gamepad?: number): void {
    this.keyUp(`${gamepad}:${button}`);
  }

  releaseAll(): void {
    this.held.clear();
    this.report();
  }

  /** Sends the held controls if the presenter does not know them yet. */
  report(): void {
    const names = this.held.names();
    const playing = this.game.scene() === 'playing';
    const known = this.reported === names.join();
    this.reported = playing ? names.join() : undefined;
    if (playing && !known) this.game.send({ type: 'held', held: new Set(names) });
  }

  /** A new match knows nothing of the held controls, and begins at rest. */
  forget(): void {
    this.held.unlatch();
    this.reported = undefined;
  }

  private togglePause(): boolean {
    const scene = this.game.scene();
    if (scene === 'playing') this.game.pause();
    else if (scene === 'paused') this.game.confirm();
    return scene === 'playing' || scene === 'paused';
  }

  private press(source: string, names: string[], stroke: { shift: boolean } | undefined): void {
    if (!stroke && this.held.isDown(source)) return;
    const { settings } = this.game.preferences();
    const styled = names.map((name) => {
      const { style } = this.game.controls[name]!;
      return { name, style: typeof style === 'function' ? style(settings) : style };
    });
    this.held.press(source, styled);
    this.report();
    for (const control of names) {
      if (stroke && this.game.scene() === 'playing') this.game.send({ type: 'press', control, ...stroke });
    }
  }
}
