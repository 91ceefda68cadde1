import * as v from 'valibot';
import type { Schema } from '../core/index.ts';
import type { GameDefinition } from '../definition.ts';

/** What is stored of a player's choices for one game. */
export interface Preferences {
  /** What New Game plays: a preset, or the player's own options. */
  choice: { preset?: string; options?: unknown };
  settings: object;
  muted: boolean;
  /** From 0 to 1. */
  volume: number;
  /** Key codes by control, where they differ from the game's. */
  keys: Record<string, string>;
  frameRate: boolean;
}

/** Gives the defaults for an empty object. */
export function preferencesSchema({ rules, settings }: GameDefinition): Schema<Preferences> {
  const choice = v.object({ preset: v.optional(v.string()), options: v.optional(rules.schemas.options) });
  return v.object({
    choice: v.optional(choice, {}),
    settings: v.optional(settings ?? v.object({}), {}),
    muted: v.optional(v.boolean(), false),
    volume: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.75),
    keys: v.optional(v.record(v.string(), v.string()), {}),
    frameRate: v.optional(v.boolean(), false),
  });
}
