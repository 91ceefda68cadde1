import { same, type GameRecord, type Outcome } from '../core/index.ts';
import type { GameDefinition } from '../definition.ts';
import { highScores, rankingOf, UNRANKED_TABLE, type Result } from '../scores/results.ts';
import { Scoreboard } from '../scores/Scoreboard.ts';
import { randomId, type Services } from '../services/services.ts';
import type { Round } from './round.ts';

/** Decides what a round's end means for the score tables and the locked presets. */
export class Referee {
  readonly scoreboard: Scoreboard;
  private readonly definition: GameDefinition;
  private readonly services: Services;
  private readonly wonTables = new Set<string>();

  constructor(definition: GameDefinition, services: Services) {
    this.definition = definition;
    this.services = services;
    this.scoreboard = new Scoreboard(services.database, definition.rules.id);
  }

  async loadWins(): Promise<void> {
    if (!this.definition.locks) return;
    for (const { won, table } of await this.scoreboard.results()) if (won) this.wonTables.add(table);
  }

  readonly isLocked = (preset: string): boolean => {
    const table = this.definition.locks?.[preset];
    return table !== undefined && !this.wonTables.has(table);
  };

  /** Stores the result, under the last name given. Returns the dialog that it calls for, if any. */
  async finish(
    round: Round,
    outcome: Outcome,
    replay: GameRecord | undefined,
  ): Promise<{ name: string; data: Result } | undefined> {
    if (round.counted || this.definition.scores.isWatched?.(round.match.options)) return undefined;
    const result = this.count(round, outcome);
    const ranking = rankingOf(this.definition.scores, result.table);
    if (!result.ranked || (!result.won && ranking !== 'highest')) {
      await this.scoreboard.add({ ...result, ranked: false });
      return undefined;
    }
    // Written before anything is read: the save is already gone, and the player may leave at once.
    const [stored, , known, name] = await Promise.all([
      this.scoreboard.add(result),
      replay && result.won && this.scoreboard.putReplay(result.id, replay),
      this.resultsBearingOn(result.table),
      this.scoreboard.lastName(),
    ]);
    const others = known.filter((other) => !same(other, result));
    // Whoever has seen a board before has an advantage.
    const seen = others.some(({ seed }) => seed === result.seed);
    const earlier = others.filter(({ table }) => table === result.table);
    const entry = { ...result, name, ranked: !seen };
    if (!stored || !(await this.scoreboard.amend(result, entry)) || seen) return undefined;
    if (highScores([...earlier, entry], ranking).includes(entry)) return { name: 'name', data: entry };
    return ranking === 'highest' ? { name: 'scores', data: entry } : undefined;
  }

  /** Whether another game has had this round's seed, so that `finish` will not rank it. */
  async isRepeat({ id, table, match }: Round): Promise<boolean> {
    const results = table === undefined ? [] : await this.resultsBearingOn(table);
    return results.some((other) => other.seed === match.seed && other.id !== id);
  }

  /** Giving up is a loss, or no streak would ever end. */
  abandon(round: Round): void {
    if (round.counted || !round.match.underWay) return;
    void this.scoreboard.add({
      ...this.count(round, { won: false, score: 0 }),
      ranked: false,
      abandoned: true,
    });
  }

  async milestone(round: Round, table: string, time: number, outcome: Outcome): Promise<void> {
    if (round.table === undefined) return;
    const result = this.resultOf({ ...round, table, id: randomId(this.services) }, outcome);
    await this.scoreboard.add({ ...result, time, name: await this.scoreboard.lastName() });
  }

  /** Those of the table, and of the games in which the player may have met one of its seeds. */
  private async resultsBearingOn(table: string): Promise<Result[]> {
    if (this.definition.scores.sharesSeeds) return this.scoreboard.results();
    return (await Promise.all([table, UNRANKED_TABLE].map((name) => this.scoreboard.results(name)))).flat();
  }

  private count(round: Round, outcome: Outcome): Result {
    round.counted = true;
    return this.resultOf(round, outcome);
  }

  private resultOf({ id, table, assisted, match }: Round, outcome: Outcome): Result {
    if (outcome.won && table) this.wonTables.add(table);
    return {
      ...outcome,
      id,
      table: table ?? UNRANKED_TABLE,
      date: this.services.clock.date(),
      time: match.time(),
      seed: match.seed,
      ranked: table !== undefined && !assisted,
      name: '',
    };
  }
}
