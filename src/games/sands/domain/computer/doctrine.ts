import * as v from 'valibot';
import { integer } from '../../../../engine/core/index.ts';
import { BUILDING_KINDS, type BuildingKind } from '../roster.ts';
import { STRENGTHS, type Mind, type Strength } from '../state.ts';
import data from './doctrines.json';

/** All that differs between the strengths. Times are in seconds. */
export interface Doctrine {
  /** The base that it builds and rebuilds, in this order. Turbines and silos come as they are needed. */
  plan: BuildingKind[];
  /** Between two of its turns. */
  pause: number;
  harvesters: number;
  /** Before the first wave, and between waves. */
  peace: number;
  gap: number;
  firstWave: number;
  growth: number;
  largestWave: number;
  /** Fighters that it keeps at home. */
  reserve: number;
  /** Further fighters that it buys with credits to spare. Half of them join each wave. */
  surplus: number;
  /** Scouts, repairs and builds what beats the fighters it has seen. */
  cunning: boolean;
}

const doctrine = v.strictObject({
  plan: v.array(v.picklist(BUILDING_KINDS)),
  pause: v.picklist([0.5, 1, 2, 4]),
  harvesters: integer(1, 20),
  peace: integer(0, 3600),
  gap: integer(1, 3600),
  firstWave: integer(1, 100),
  growth: integer(0, 100),
  largestWave: integer(1, 100),
  reserve: integer(0, 100),
  surplus: integer(0, 100),
  cunning: v.boolean(),
});

export const doctrines: Record<Strength, Doctrine> = v.parse(
  v.strictObject(v.entriesFromList(STRENGTHS, doctrine)),
  data,
);

export function waveSize({ strength, waves }: Mind): number {
  const { firstWave, growth, largestWave } = doctrines[strength];
  return Math.min(largestWave, firstWave + growth * waves);
}
