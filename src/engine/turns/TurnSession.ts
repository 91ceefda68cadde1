import type { GameRecord } from '../core/index.ts';
import type { Snapshot } from '../presenter.ts';
import type { Cancel } from '../services/services.ts';
import { openDialog, type PaceMenus } from '../session/menus.ts';
import type { Scene } from '../session/scenes.ts';
import { Session } from '../session/Session.ts';
import type { Setup } from '../session/setup.ts';
import type { SessionEffect } from '../session/state.ts';
import type { TurnGameDefinition } from './definition.ts';
import { TurnMatch } from './TurnMatch.ts';

/** How much of the clock a reload may lose while the player only thinks. */
const SAVE_TIME_EVERY = 3000;

/** A game that changes only when the player acts. It has undo, a stopwatch and replays. */
export class TurnSession extends Session<TurnMatch, TurnGameDefinition> {
  protected readonly lingering = 400;
  private cancelSecond: Cancel | undefined;

  override snapshot(): Snapshot {
    const { match } = this.round;
    return { ...super.snapshot(), past: (steps) => match.past(steps) };
  }

  protected startMatch(options: unknown, seed: number): TurnMatch {
    return new TurnMatch(this.definition.rules, this.services.clock, options, seed);
  }

  protected restoreMatch(saved: unknown): Promise<TurnMatch> {
    return TurnMatch.restore(this.definition.rules, this.services.clock, saved);
  }

  protected override replace(setup: Partial<Setup>, seed: number, assisted: boolean): void {
    if (this.round) this.referee.abandon(this.round);
    super.replace(setup, seed, assisted);
  }

  protected override replayOf(match: TurnMatch): GameRecord {
    return match.pinnedRecord();
  }

  protected override run(effect: SessionEffect): void {
    if (effect.type === 'undo') this.travel(-(effect.steps ?? 1));
    else if (effect.type === 'redo') this.travel(1);
    else if (effect.type === 'restart') this.restart();
    else super.run(effect);
  }

  protected act(action: unknown): void {
    const events: unknown[] = [];
    if (this.round.match.act(action, (event) => events.push(event))) this.moved('action', events);
    // The rules may have said why they refuse.
    else this.digest(events);
  }

  protected paceMenus(): PaceMenus {
    const { moves, canRedo, underWay } = this.round.match;
    const records = [openDialog('menu.replays', 'replays')];
    if (!this.definition.undoMenu) return { records };
    const paused = this.stage === 'paused';
    return {
      records,
      moves: [
        { label: 'menu.undo', shortcut: 'Ctrl+Z', disabled: paused || moves === 0, effect: { type: 'undo' } },
        { label: 'menu.redo', shortcut: 'Ctrl+Y', disabled: paused || !canRedo, effect: { type: 'redo' } },
        { label: 'menu.restart', disabled: !underWay, effect: { type: 'restart' } },
      ],
    };
  }

  protected keepPace(scene: Scene | 'closed'): void {
    const match = this.round?.match;
    const running = scene === 'playing' && match.underWay;
    this.cancelSecond?.();
    match?.setRunning(running);
    if (scene === 'closed') return;

    const time = match.time();
    const seconds = Math.floor(time / 1000);
    if (seconds !== this.store.getState().seconds) this.store.setState({ seconds });
    if (!running) return;
    this.autosave.touch(SAVE_TIME_EVERY);
    this.cancelSecond = this.services.clock.after(1000 - (time % 1000), () => this.keepPace(this.scene));
  }

  /** From the pinned position, since the seed alone may give another one after another first move. */
  private restart(): void {
    const { options, seed } = this.round.match.pinnedRecord();
    this.replace({ ...this.round, options, chosen: true }, seed, true);
  }

  private travel(steps: number): void {
    if (this.scene === 'paused' || this.surroundings.paused || !this.round.match.travel(steps)) return;
    this.round.assisted = true;
    this.agenda.clear();
    this.trigger('undo');
    this.moved(steps < 0 ? 'undo' : 'redo', []);
  }

  private moved(cause: 'action' | 'undo' | 'redo', events: readonly unknown[]): void {
    this.agenda.dropTask();
    this.autosave.touch(0);
    this.digest(events);
    this.follow(this.definition.presenter.settle?.(cause, this.snapshot()));
  }
}
