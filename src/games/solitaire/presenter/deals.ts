import { hashText } from '../../../engine/index.ts';
import type { Effect, Snapshot } from './types.ts';

export const LAST_DEAL = 0xffff_ffff;

export function dailyNumber(today: number): number {
  return hashText(`daily ${today}`);
}

/** Everyone gets the same cards, so the choice of random deals does not apply. */
export function dailyDeal({ today, options, preset, settings }: Snapshot): Effect {
  const seed = dailyNumber(today);
  return settings.randomDeals
    ? { type: 'newGame', seed, preset, table: preset, options: { ...options, winnable: true } }
    : { type: 'newGame', seed };
}

/** Reads a number as people type or paste it: with a `#`, in groups of three, or in full-width digits. */
export function readDealNumber(text: string): number | undefined {
  const digits = /^#?\s*(\d+|\d{1,3}(?:[\s.,'’]\d{3})+)$/.exec(text.normalize('NFKC').trim())?.[1];
  const number = Number(digits?.replace(/\D/g, ''));
  return number <= LAST_DEAL ? number : undefined;
}
