import * as v from 'valibot';
import type { Schema } from '../core/index.ts';
import type { GameDefinition } from '../definition.ts';
import type { Database } from '../storage/Database.ts';
import type { AnyRules } from './match.ts';
import { preferencesSchema, type Preferences } from './preferences.ts';
import type { SessionConfig } from './state.ts';

/** Writes only what has changed, so that two windows of a game do not undo each other's choices. */
export class PreferenceStore {
  current: Preferences;
  private readonly rules: AnyRules;
  private readonly database: Database;
  private readonly key: string;
  private readonly schema: Schema<Preferences>;
  private readonly hasOwnLevels: boolean;
  private changes: Partial<Preferences> = {};

  /** A `preset` or `levels` given by the host win over the stored choice without replacing it. */
  constructor(definition: GameDefinition, database: Database, { preset, levels }: SessionConfig = {}) {
    this.rules = definition.rules;
    this.database = database;
    this.hasOwnLevels = levels !== undefined;
    this.key = `settings/games/${definition.rules.id}`;
    this.schema = preferencesSchema(definition);
    if (preset !== undefined || levels) this.changes = { choice: { preset } };
    this.current = merge(v.parse(this.schema, {}), this.changes);
  }

  async load(): Promise<void> {
    const stored = await this.database.read(this.key, this.schema);
    if (!stored) return;
    const { options } = stored.choice;
    try {
      if (options !== undefined) this.rules.start(options, 0);
    } catch {
      // A level that newer rules refuse would stop the game each time it opens.
      stored.choice = {};
    }
    this.current = merge(stored, this.changes);
  }

  change(change: Partial<Preferences>): void {
    this.current = merge(this.current, change);
    this.changes = merge(this.changes, change);
    // A choice among the host's levels would pass the locks of the built-in ones.
    if (change.choice && this.hasOwnLevels) return;
    void this.database.update(this.key, this.schema, (stored) =>
      merge(stored ?? v.parse(this.schema, {}), change),
    );
  }
}

function merge<Base extends Partial<Preferences>>(base: Base, change: Partial<Preferences>): Base {
  return {
    ...base,
    ...change,
    ...(change.settings && { settings: { ...base.settings, ...change.settings } }),
  };
}
