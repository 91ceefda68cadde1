import type { StoreApi } from 'zustand/vanilla';
import type { Phrase } from '../../i18n/index.ts';
import type { GameRecord, Outcome } from '../core/index.ts';
import { sizeOf, type GameDefinition } from '../definition.ts';
import type { NewGame, Reaction, Snapshot } from '../presenter.ts';
import { randomId, type Services } from '../services/services.ts';
import { Agenda } from './Agenda.ts';
import { Autosave, saveKey } from './Autosave.ts';
import { Dealer } from './Dealer.ts';
import { readFile } from './files.ts';
import type { Match } from './match.ts';
import { standardMenus, type PaceMenus } from './menus.ts';
import { Postponed } from './Postponed.ts';
import { PreferenceStore } from './PreferenceStore.ts';
import { Referee } from './Referee.ts';
import { isWorthKeeping, restoreRound, saveRound, type Round } from './round.ts';
import { sceneAfter, type Scene, type SceneTrigger } from './scenes.ts';
import type { Setup } from './setup.ts';
import type { SessionConfig, SessionEffect, SessionState, Surroundings } from './state.ts';
import { createSessionStore, publish } from './store.ts';

const DAY = 24 * 60 * 60 * 1000;

/**
 * One mounted game, without a screen: it hands input to the presenter, carries out the effects that come
 * back, and publishes what is to be shown in a store. A subclass sets the pace: turns or ticks.
 */
export abstract class Session<
  Played extends Match = Match,
  Definition extends GameDefinition = GameDefinition,
> {
  readonly store: StoreApi<SessionState> = createSessionStore();
  readonly definition: Definition;
  readonly services: Services;
  readonly referee: Referee;
  protected readonly agenda: Agenda;
  protected readonly autosave: Autosave;
  protected readonly preferences: PreferenceStore;
  /** The dialog that follows a finished game. Running it tells whether it opened. */
  protected readonly verdict: Postponed<boolean>;
  protected config: SessionConfig;
  protected surroundings: Surroundings = {};
  protected round!: Round<Played>;
  protected ui: unknown;
  protected stage: Scene = 'playing';
  protected dialog: SessionState['dialog'];
  /** How long the end of a game stays in sight before a dialog covers it. */
  protected abstract readonly lingering: number;
  private readonly dealer: Dealer;
  private spoken: Phrase[] = [];
  private busy = false;
  private staleRound: Round | undefined;
  private closed = false;

  constructor(definition: Definition, services: Services, config: SessionConfig) {
    this.definition = definition;
    this.services = services;
    this.config = config;
    this.referee = new Referee(definition, services);
    this.preferences = new PreferenceStore(definition, services.database, config);
    this.dealer = new Dealer(definition, services, this.preferences, () => this.config);
    this.agenda = new Agenda(services.clock, { deliver: this.send, fail: (error) => this.crash(error) });
    this.verdict = new Postponed(services.clock);
    this.autosave = new Autosave(services, {
      key: saveKey(definition.rules.id, config),
      capture: () =>
        this.stage !== 'over' && isWorthKeeping(this.round) ? saveRound(this.round) : undefined,
      onStale: () => this.reportStale(),
    });
  }

  protected abstract startMatch(options: unknown, seed: number): Played;
  protected abstract restoreMatch(saved: unknown): Played | Promise<Played>;
  protected abstract paceMenus(): PaceMenus;
  /** Lets the pace follow the scene: a clock or a loop starts and stops here. */
  protected abstract keepPace(scene: Scene | 'closed'): void;

  /** Starts a fresh game at once; the saved one, if there is one, takes its place when it has been read. */
  async open(): Promise<void> {
    this.batch(() => this.newGame({ type: 'newGame' }));
    const [saved] = await Promise.all([
      this.autosave.load((game) => restoreRound(game, (match) => this.restoreMatch(match))),
      this.preferences.load(),
      this.referee.loadWins(),
    ]);
    this.batch(() => {
      if (saved && this.store.getState().loading) this.begin(saved, 'restore');
      else this.applySettingsIfUntouched();
      if (isWorthKeeping(this.round) && this.round !== saved) this.autosave.touch(0);
    });
    this.settleIn();
  }

  close(): void {
    this.keepPace('closed');
    this.autosave.flush();
    this.agenda.clear();
    this.verdict.drop();
    this.closed = true;
  }

  readonly send = (input: unknown): void => this.dispatch({ type: 'input', input });

  readonly dispatch = (...effects: SessionEffect[]): void =>
    this.batch(() => effects.forEach((effect) => this.run(effect)));

  setSurroundings(surroundings: Surroundings): void {
    this.surroundings = surroundings;
    if (!this.round) return;
    this.batch(() => surroundings.hidden && this.interrupt());
    if (surroundings.hidden) this.autosave.flush();
  }

  /** The player has turned to something else. */
  interrupt(): void {
    if (this.round.match.underWay) this.dispatch({ type: 'pause' });
  }

  /** Only a real-time game minds these two. */
  focusLost(): void {}
  setMenuOpen(_open: boolean): void {}

  async openFile(file: File | undefined): Promise<void> {
    if (file && this.definition.files) this.dispatch(...(await readFile(this.definition.files, file)));
  }

  get scene(): Scene {
    return this.stage === 'playing' && this.isHeld() ? 'paused' : this.stage;
  }

  get table(): string | undefined {
    return this.round.table;
  }

  snapshot(): Snapshot {
    const { match, preset, assisted } = this.round;
    return {
      state: match.state,
      options: match.options,
      seed: match.seed,
      preset,
      ui: this.ui,
      settings: this.preferences.current.settings,
      scene: this.scene,
      time: match.time(),
      assisted,
      moves: match.moves,
      today: Math.floor(this.services.clock.date() / DAY),
      past: () => undefined,
      viewport: { width: 0, height: 0 },
    };
  }

  /** Does some work and then publishes once. An error stops this game and touches no other. */
  batch(work: () => unknown): void {
    if (this.closed) return;
    // An error must also stop the work that called this.
    if (this.busy) return void work();
    this.busy = true;
    try {
      work();
      if (!this.closed) this.publish();
    } catch (error) {
      this.crash(error);
    }
    this.busy = false;
  }

  protected isHeld(): boolean {
    return this.surroundings.paused === true || (this.dialog !== undefined && this.round.match.underWay);
  }

  protected run(effect: SessionEffect): void {
    const { presenter, files } = this.definition;
    switch (effect.type) {
      case 'input':
        return this.follow(presenter.handle(effect.input, this.snapshot()));
      case 'act':
        if (this.scene === 'playing') this.act(effect.action);
        return;
      case 'newGame':
        this.newGame(effect);
        return this.settleIn();
      case 'restart':
        return this.replace(
          { ...this.round, options: this.round.match.options },
          this.round.match.seed,
          true,
        );
      case 'pause':
      case 'resume':
      case 'levelDone':
        return this.trigger(effect.type);
      case 'after':
        return this.agenda.after(effect.delay, effect.input);
      case 'task':
        return this.agenda.run(effect.start);
      case 'assist':
        this.round.assisted = true;
        return this.autosave.touch(0);
      case 'milestone':
        return void this.referee.milestone(this.round, effect.table, effect.time, effect.outcome);
      case 'settings':
        this.preferences.change({ settings: effect.change });
        if (!this.round.chosen) this.applySettingsIfUntouched();
        return;
      case 'prefer':
        return this.preferences.change(effect.change);
      case 'say':
        return void this.spoken.push(effect.text);
      case 'sound':
        return this.playSound(effect.name);
      case 'message':
        return this.run({ type: 'dialog', name: 'message', data: effect });
      case 'dialog':
      case 'closeDialog':
        this.dialog = effect.type === 'dialog' ? effect : undefined;
        return;
      case 'pickFile':
        return void this.services.files.pick(files?.accept ?? '').then((file) => this.openFile(file));
      case 'saveFile':
        return this.services.files.save(effect.name, effect.content);
      case 'exit':
        return this.surroundings.onExit?.();
      case 'fullScreen':
        return this.surroundings.onFullScreen?.();
    }
  }

  protected follow(reaction: Reaction | undefined): void {
    if (reaction && 'ui' in reaction) this.ui = reaction.ui;
    reaction?.effects?.forEach((effect) => this.run(effect));
  }

  protected trigger(trigger: SceneTrigger): void {
    const before = this.stage;
    this.stage = sceneAfter(before, trigger);
    // A tab that only looks at a save must not write it, or the tab that plays would become the stale one.
    if (this.stage !== before && this.round.match.underWay) this.autosave.touchUrgently();
  }

  protected abstract act(action: unknown): void;

  /** Ends the game if the rules say so, and lets the presenter answer their events. */
  protected digest(events: readonly unknown[]): void {
    const { round } = this;
    const outcome = this.definition.rules.outcome(round.match.state);
    if (outcome) this.trigger('finish');
    for (const event of events) this.follow(this.definition.presenter.react?.(event, this.snapshot()));
    if (outcome) this.finish(round, outcome);
  }

  protected newGame(request: NewGame): void {
    this.replace(...this.dealer.deal(request), request.assisted ?? false);
  }

  protected replace(
    { options, preset, table, chosen }: Partial<Setup>,
    seed: number,
    assisted: boolean,
  ): void {
    const match = this.startMatch(options, seed);
    if (chosen || (this.round && isWorthKeeping(this.round))) this.autosave.touch(0);
    this.begin(
      { match, id: randomId(this.services), preset, table, assisted, chosen, counted: false },
      'start',
    );
  }

  protected begin(round: Round<Played>, cause: 'start' | 'restore'): void {
    const { presenter } = this.definition;
    this.agenda.clear();
    this.round = round;
    if (cause === 'restore') this.dealer.goOnFrom(round);
    this.stage = round.match.underWay ? 'paused' : this.firstScene();
    this.ui = presenter.createUi?.(round.match.state);
    this.follow(presenter.settle?.(cause, this.snapshot()));
  }

  protected firstScene(): Scene {
    return 'playing';
  }

  /** The record to keep of a ranked win. */
  protected replayOf(_match: Played): GameRecord | undefined {
    return undefined;
  }

  protected present(snapshot: Snapshot, previous: unknown): unknown {
    return this.definition.presenter.present(snapshot, previous);
  }

  /** Once for each game, since each is lost when the player leaves. */
  private reportStale(): void {
    if (this.staleRound !== this.round) this.store.setState({ stale: true });
    this.staleRound = this.round;
  }

  /** From now on the round is the one to be played. */
  private settleIn(): void {
    const { round } = this;
    if (this.store.getState().loading) this.store.setState({ loading: false });
    if (!this.dealer.mayRepeat(round)) return;
    void this.referee.isRepeat(round).then((repeat) => repeat && this.batch(() => (round.assisted = true)));
  }

  private playSound(name: string): void {
    const { muted, volume } = this.preferences.current;
    const loudness = muted ? 0 : volume * (this.surroundings.volume ?? 1);
    const recipe = this.definition.sounds?.[name];
    if (recipe && loudness > 0) this.services.playSound(recipe, loudness);
  }

  private applySettingsIfUntouched(): void {
    const setup = this.dealer.redeal(this.round);
    if (setup) this.replace(setup, this.round.match.seed, this.round.assisted);
  }

  private finish(round: Round<Played>, outcome: Outcome): void {
    const { match, preset, assisted } = round;
    const result = { ...outcome, game: this.definition.rules.id, preset, assisted };
    const [time, record] = [match.time(), match.record()];
    const lingering = this.definition.lingering?.(this.snapshot()) ?? this.lingering;
    void this.referee.finish(round, outcome, this.replayOf(match)).then((dialog) => {
      if (!dialog || this.closed) return;
      this.verdict.set(lingering, () => {
        // Whoever has moved on is not interrupted; the result is stored under their last name.
        const isWelcome = this.round === round && !this.dialog;
        if (isWelcome) this.dispatch({ type: 'dialog', ...dialog });
        return isWelcome;
      });
    });
    // Outside this batch, so that a host's error is the host's and does not stop the game.
    const { onFinish } = this.surroundings;
    queueMicrotask(() => onFinish?.({ ...result, time, record }));
  }

  private publish(): void {
    this.agenda.setPaused(this.scene === 'paused');
    this.keepPace(this.scene);
    const { definition, stage, dialog, surroundings } = this;
    const snapshot = this.snapshot();
    const preferences = this.preferences.current;
    const situation = {
      stage,
      preferences,
      isLocked: this.referee.isLocked,
      ownLevels: this.config.levels?.length,
      canExit: !!surroundings.onExit,
    };
    publish(this.store, this.spoken.splice(0), {
      scene: snapshot.scene,
      held: this.isHeld(),
      model: this.present(snapshot, this.store.getState().model),
      size: sizeOf(definition, snapshot),
      menus: standardMenus(definition, snapshot, situation, this.paceMenus()),
      preferences,
      dialog,
    });
  }

  crash(error: unknown): void {
    this.store.setState({ crash: { error } });
    // The state may be half changed.
    this.autosave.stop();
    this.close();
  }
}
