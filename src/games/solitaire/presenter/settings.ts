import * as v from 'valibot';
import type { Options } from '../domain/game.ts';

const off = v.optional(v.boolean(), false);
const on = v.optional(v.boolean(), true);

/** In the order of the Options menu. */
export const settingsSchema = v.object({
  autoPlay: off,
  randomDeals: off,
  keepScore: on,
  showTimer: on,
  fourColours: off,
  leftHanded: off,
});

export type Settings = v.InferOutput<typeof settingsSchema>;

/** Vegas stays Vegas without a score on show, since it also limits the redeals. */
export function configure(options: Options, { randomDeals, keepScore }: Settings): Options {
  const scoring = options.scoring === 'standard' && !keepScore ? 'none' : options.scoring;
  return { ...options, scoring, winnable: !randomDeals };
}
