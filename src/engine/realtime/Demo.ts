import type { Emit } from '../core/index.ts';
import type { AnyRules } from '../session/match.ts';
import type { RealtimeGameDefinition } from './definition.ts';

/** A game that plays itself behind the title. Nothing of it is recorded. */
export class Demo {
  state: unknown;
  private readonly rules: AnyRules;
  private readonly player: (state: unknown) => readonly unknown[];

  constructor(rules: AnyRules, demo: NonNullable<RealtimeGameDefinition['demo']>, seed: number) {
    this.rules = rules;
    this.player = demo.createPlayer();
    this.state = rules.start(demo.options ?? Object.values(rules.presets)[0], seed);
  }

  get finished(): boolean {
    return this.rules.outcome(this.state) !== undefined;
  }

  tick(emit: Emit<unknown>): void {
    for (const action of this.player(this.state)) {
      if (!this.finished) this.state = this.rules.apply(this.state, action, emit) ?? this.state;
    }
    if (!this.finished) this.rules.realtime!.tick(this.state, emit);
  }
}
