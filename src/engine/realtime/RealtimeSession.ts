import { same, type Size } from '../core/index.ts';
import type { Snapshot } from '../presenter.ts';
import type { Cancel } from '../services/services.ts';
import { openDialog, type PaceMenus } from '../session/menus.ts';
import type { Round } from '../session/round.ts';
import type { Scene } from '../session/scenes.ts';
import { Session } from '../session/Session.ts';
import type { SessionEffect } from '../session/state.ts';
import type { Picture, RealtimeGameDefinition } from './definition.ts';
import { Demo } from './Demo.ts';
import { FixedStep } from './FixedStep.ts';
import { refuseLevels } from './levelFiles.ts';
import { PlayerInput } from './PlayerInput.ts';
import { TickMatch } from './TickMatch.ts';

const SAVE_EVERY = 2000;

/** Frames go on this long after a level or the game has ended, so that its effects play out. */
const AFTERGLOW = 1200;

/** Keys still being hammered when the game ends must not start the next one. */
const DEAF_AFTER_END = 600;

export type Moment = Pick<Picture, 'state' | 'ui' | 'settings' | 'scene' | 'alpha' | 'elapsed'>;

/** Where the session's pictures go. */
export interface Screen {
  draw(moment: Moment): void;
  show(event: unknown, state: unknown): void;
  reset(): void;
}

/** A game that runs in fixed ticks: input, then as many updates as are due, then one picture. */
export class RealtimeSession extends Session<TickMatch, RealtimeGameDefinition> {
  readonly input: PlayerInput = new PlayerInput({
    controls: this.definition.controls,
    scene: () => this.scene,
    preferences: () => this.preferences.current,
    send: this.send,
    confirm: () => this.confirm(),
    pause: () => this.dispatch({ type: 'pause' }),
  });
  /** Set by the canvas. */
  viewport: Size = { width: 0, height: 0 };
  protected readonly lingering = AFTERGLOW;
  private readonly step = new FixedStep();
  private screen: Screen | undefined;
  private shown: TickMatch | Demo | undefined;
  private demo: Demo | undefined;
  private stopFrames: Cancel | undefined;
  private lastScene: Scene | 'closed' | undefined;
  private playEndedAt = -Infinity;
  private menuOpen = false;
  private onScreen = true;
  private calm = false;

  override open(): Promise<void> {
    const { levels } = this.config;
    const refusal = levels && refuseLevels(this.definition, levels);
    if (refusal || !levels?.length) this.config = { ...this.config, levels: undefined };
    const opened = super.open();
    if (refusal) this.dispatch(refusal);
    return opened;
  }

  override snapshot(): Snapshot {
    return { ...super.snapshot(), viewport: this.viewport };
  }

  override interrupt(): void {
    this.batch(() => {
      this.input.releaseAll();
      this.trigger('pause');
    });
  }

  override focusLost(): void {
    this.interrupt();
  }

  override setMenuOpen(open: boolean): void {
    this.batch(() => {
      this.input.releaseAll();
      this.menuOpen = open;
    });
  }

  setOnScreen(onScreen: boolean): void {
    this.batch(() => {
      this.onScreen = onScreen;
      if (!onScreen) this.interrupt();
    });
  }

  /** For a player who prefers reduced motion the demo stands still. */
  setCalm(calm: boolean): void {
    this.batch(() => (this.calm = calm));
  }

  attach(screen: Screen | undefined): void {
    this.screen = screen;
    this.redraw();
  }

  /** Paints at once, without asking for a frame. */
  redraw(): void {
    this.batch(() => this.draw(0));
  }

  confirm(): void {
    const deaf = this.scene !== 'paused' && this.services.clock.now() - this.playEndedAt < DEAF_AFTER_END;
    if (deaf || this.surroundings.paused || this.verdict.runNow()) return;
    if (this.scene !== 'over') this.dispatch({ type: 'resume' });
    else this.dispatch({ type: 'newGame', preset: this.definition.presenter.nextPreset?.(this.snapshot()) });
  }

  protected startMatch(options: unknown, seed: number): TickMatch {
    return TickMatch.start(this.definition.rules, options, seed);
  }

  protected restoreMatch(saved: unknown): TickMatch {
    return TickMatch.restore(this.definition.rules, saved);
  }

  protected override firstScene(): Scene {
    return this.definition.presenter.startsAtOnce?.(this.round.match.options) ? 'playing' : 'title';
  }

  protected override begin(round: Round<TickMatch>, cause: 'start' | 'restore'): void {
    this.input.forget();
    this.playEndedAt = -Infinity;
    super.begin(round, cause);
    this.draw(0);
  }

  protected override isHeld(): boolean {
    return super.isHeld() || this.menuOpen;
  }

  protected override run(effect: SessionEffect): void {
    // The player needs a moment to get back to the keys, so a dialog leaves the game paused.
    if (effect.type === 'dialog') this.interrupt();
    super.run(effect);
  }

  protected act(action: unknown): void {
    this.play((emit) => this.round.match.act(action, emit));
  }

  protected override present(snapshot: Snapshot, previous: unknown): unknown {
    const model = super.present(snapshot, previous);
    return same(model, previous) ? previous : model;
  }

  protected paceMenus(): PaceMenus {
    const { frameRate } = this.preferences.current;
    return {
      moves: this.definition.parseLevel ? [{ label: 'menu.openLevel', effect: { type: 'pickFile' } }] : [],
      options: [
        openDialog('menu.controls', 'controls'),
        { label: 'menu.fullScreen', effect: { type: 'fullScreen' } },
        {
          label: 'menu.frameRate',
          checked: frameRate,
          effect: { type: 'prefer', change: { frameRate: !frameRate } },
        },
      ],
    };
  }

  protected keepPace(scene: Scene | 'closed'): void {
    const now = this.services.clock.now();
    const sceneChanged = scene !== this.lastScene;
    if (sceneChanged && (scene === 'over' || scene === 'levelDone')) this.playEndedAt = now;
    if (this.lastScene === 'paused' && scene === 'playing') this.step.startSlowly();
    this.lastScene = scene;

    const inSight = scene !== 'closed' && this.onScreen && !this.surroundings.hidden;
    const isStill = this.calm || this.surroundings.inactive || this.isHeld() || this.dialog;
    const showsDemo = scene === 'title' && !!this.definition.demo && !isStill;
    const glows = (scene === 'over' || scene === 'levelDone') && now - this.playEndedAt < AFTERGLOW;
    this.setFrames(inSight && (scene === 'playing' || showsDemo || glows));
    if (scene === 'closed') return;
    this.input.report();
    if (sceneChanged && !this.stopFrames) this.draw(0);
  }

  private setFrames(wanted: boolean): void {
    if (wanted === (this.stopFrames !== undefined)) return;
    this.stopFrames?.();
    this.step.restart();
    this.stopFrames = wanted
      ? this.services.clock.everyFrame((now) => this.batch(() => this.frame(now)))
      : undefined;
  }

  private frame(now: number): void {
    const { presenter, rules } = this.definition;
    const speed = presenter.speed?.(this.preferences.current.settings) ?? 1;
    const { elapsed, ticks } = this.step.advance(now, rules.realtime!.hz * speed);
    if (this.scene === 'playing') {
      this.follow(presenter.frame?.(elapsed, this.snapshot()));
      this.autosave.touch(SAVE_EVERY);
    }
    for (let tick = 0; tick < ticks; tick++) {
      if (this.scene === 'playing') this.play((emit) => this.round.match.tick(emit));
      else if (this.scene === 'title') this.tickDemo();
    }
    this.draw(elapsed);
  }

  private play(change: (emit: (event: unknown) => void) => unknown): void {
    const events: unknown[] = [];
    change((event) => events.push(event));
    for (const event of events) this.screen?.show(event, this.round.match.state);
    this.digest(events);
  }

  private tickDemo(): void {
    if (this.demo?.finished) this.demo = undefined;
    const demo = this.currentDemo();
    demo?.tick((event) => this.screen?.show(event, demo.state));
  }

  private currentDemo(): Demo | undefined {
    const { rules, demo } = this.definition;
    return (this.demo ??= demo && new Demo(rules, demo, this.services.randomSeed()));
  }

  private draw(elapsed: number): void {
    const { scene, screen, ui } = this;
    if (scene !== 'title') this.demo = undefined;
    if (!screen) return;
    const match = (scene === 'title' && this.currentDemo()) || this.round.match;
    if (match !== this.shown) screen.reset();
    this.shown = match;
    const alpha = scene === 'over' || scene === 'levelDone' ? 1 : this.step.alpha;
    screen.draw({
      state: match.state,
      ui,
      settings: this.preferences.current.settings,
      scene,
      alpha,
      elapsed,
    });
  }
}
