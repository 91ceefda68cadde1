import * as v from 'valibot';
import { same, type GameRecord } from '../core/index.ts';
import type { Database } from '../storage/Database.ts';
import { resultSchema, type Result } from './results.ts';

const PLAYER_KEY = 'settings/player';

/** One game's stored results and replays. Each has a key of its own, so two tabs never collide. */
export class Scoreboard {
  private readonly database: Database;
  private readonly game: string;

  constructor(database: Database, game: string) {
    this.database = database;
    this.game = game;
  }

  /** Of one table, or of all. */
  results(table?: string): Promise<Result[]> {
    return this.database.readAll(`results/${this.game}/${table ? `${table}/` : ''}`, resultSchema);
  }

  /** A game counts once: if another tab has finished the same save, its result stands, unless it gave up. */
  add(result: Result): Promise<boolean> {
    return this.database.update(this.keyOf(result), resultSchema, (first) =>
      first && !first.abandoned ? first : result,
    );
  }

  /** Changes a result that was added, unless another tab's stood there first. */
  amend(added: Result, result: Result): Promise<boolean> {
    return this.database.update(this.keyOf(added), resultSchema, (stored) =>
      same(stored, added) ? result : stored,
    );
  }

  async lastName(): Promise<string> {
    return (await this.database.read(PLAYER_KEY, v.string())) ?? '';
  }

  async sign(result: Result, name: string): Promise<void> {
    await Promise.all([
      this.database.update(this.keyOf(result), resultSchema, () => ({ ...result, name })),
      this.database.update(PLAYER_KEY, v.string(), () => name),
    ]);
  }

  /** Unchecked: the viewer parses it with the game's rules. */
  replay(id: string): Promise<unknown> {
    return this.database.read(`replays/${this.game}/${id}`, v.unknown());
  }

  putReplay(id: string, record: GameRecord): Promise<boolean> {
    return this.database.update(`replays/${this.game}/${id}`, v.unknown(), (first) => first ?? record);
  }

  private keyOf({ table, id }: Result): string {
    return `results/${this.game}/${table}/${id}`;
  }
}
