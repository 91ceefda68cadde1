import { same } from '../core/index.ts';
import { toSeed } from '../core/random.ts';
import type { GameDefinition } from '../definition.ts';
import type { NewGame } from '../presenter.ts';
import type { Services } from '../services/services.ts';
import type { PreferenceStore } from './PreferenceStore.ts';
import type { Round } from './round.ts';
import { resolveSetup, type Setup } from './setup.ts';
import type { SessionConfig } from './state.ts';

/** Decides what each new game is played with. */
export class Dealer {
  private readonly definition: GameDefinition;
  private readonly services: Services;
  private readonly preferences: PreferenceStore;
  private readonly config: () => SessionConfig;
  /** Counts on from the host's seed, where it gave one. */
  private nextSeed: number | undefined;

  constructor(
    definition: GameDefinition,
    services: Services,
    preferences: PreferenceStore,
    config: () => SessionConfig,
  ) {
    this.definition = definition;
    this.services = services;
    this.preferences = preferences;
    this.config = config;
    this.nextSeed = config().seed;
  }

  /** Also remembers the player's choice for later games. */
  deal(request: NewGame): [setup: Setup, seed: number] {
    const { preset, options, keep, seed } = request;
    if (preset !== undefined) this.preferences.change({ choice: { preset } });
    else if (keep) this.preferences.change({ choice: { options } });
    const usual = this.nextSeed === undefined ? this.services.randomSeed() : this.nextSeed++;
    const chosen = seed !== undefined || (options !== undefined && !keep);
    return [{ ...this.setupFor(request), chosen }, toSeed(seed ?? usual)];
  }

  goOnFrom({ match }: Round): void {
    if (this.nextSeed !== undefined) this.nextSeed = match.seed + 1;
  }

  /** Unless chance chose its seed, the player may have met a round before. */
  mayRepeat({ chosen }: Round): boolean {
    return chosen === true || this.nextSeed !== undefined;
  }

  /** What a round without a move is to be played with, if the preferences have changed that. */
  redeal({ match, preset, chosen }: Round): Setup | undefined {
    const isUsual = preset !== undefined || same(match.options, this.preferences.current.choice.options);
    const setup = this.setupFor({ type: 'newGame' });
    const differs = setup.preset !== preset || !same(setup.options, match.options);
    return isUsual && differs && !match.underWay ? { ...setup, chosen } : undefined;
  }

  private setupFor(request: NewGame): Setup {
    return resolveSetup(this.definition, request, this.preferences.current, this.config().levels);
  }
}
