import * as v from 'valibot';
import { integer } from '../../../engine/core/index.ts';
import data from './roster.json';

/** Ticks a second. */
export const HZ = 20;

export const BUILDING_KINDS = [
  'yard',
  'turbine',
  'refinery',
  'silo',
  'outpost',
  'factory',
  'turret',
] as const;
export const FIGHTER_KINDS = ['scout', 'tank', 'launcher'] as const;
export const VEHICLE_KINDS = ['harvester', ...FIGHTER_KINDS] as const;
export const KINDS = [...BUILDING_KINDS, ...VEHICLE_KINDS] as const;
const SHOTS = ['bullet', 'shell', 'rocket'] as const;

export type BuildingKind = (typeof BUILDING_KINDS)[number];
export type FighterKind = (typeof FIGHTER_KINDS)[number];
export type VehicleKind = (typeof VEHICLE_KINDS)[number];
export type Kind = BuildingKind | VehicleKind;
export type Shot = (typeof SHOTS)[number];

/** Distances are in cells, times in seconds. */
export interface Weapon {
  shot: Shot;
  range: number;
  reload: number;
  speed: number;
  damage: Record<VehicleKind | 'building', number>;
}

interface Spec {
  cost: number;
  seconds: number;
  health: number;
  sight: number;
  /** The buildings that a house must have to make this. */
  needs: BuildingKind[];
  weapon?: Weapon | undefined;
}

export interface BuildingSpec extends Spec {
  width: number;
  height: number;
  /** Given when positive, drawn when negative. */
  power: number;
  storage: number;
}

export interface VehicleSpec extends Spec {
  speed: number;
  /** Full turns of the hull a second. */
  turn: number;
}

export interface Roster {
  buildings: Record<BuildingKind, BuildingSpec>;
  vehicles: Record<VehicleKind, VehicleSpec>;
}

function between(low: number, high: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.minValue(low), v.maxValue(high));
}

const common = {
  cost: integer(1, 10_000),
  seconds: integer(1, 600),
  health: integer(1, 10_000),
  sight: integer(1, 20),
  needs: v.array(v.picklist(BUILDING_KINDS)),
  weapon: v.optional(
    v.strictObject({
      shot: v.picklist(SHOTS),
      range: between(1, 20),
      reload: between(1 / HZ, 60),
      speed: between(1, 100),
      damage: v.strictObject(v.entriesFromList([...VEHICLE_KINDS, 'building'], integer(1, 10_000))),
    }),
  ),
};

const building = v.strictObject({
  ...common,
  width: integer(1, 4),
  height: integer(1, 4),
  power: integer(-1000, 1000),
  storage: integer(0, 100_000),
});

// Faster than this, a vehicle could cross a wall between two ticks.
const vehicle = v.strictObject({ ...common, speed: between(0.5, HZ / 4), turn: between(0.1, 5) });

export const rosterSchema: v.GenericSchema<unknown, Roster> = v.strictObject({
  buildings: v.strictObject(v.entriesFromList(BUILDING_KINDS, building)),
  vehicles: v.strictObject(v.entriesFromList(VEHICLE_KINDS, vehicle)),
});

export const roster: Roster = v.parse(rosterSchema, data);

/** What buildings and vehicles have in common, by kind. */
export const specs: Record<Kind, Spec> = { ...roster.buildings, ...roster.vehicles };

/** The fighter that each fighter beats at equal cost. */
export const BEATS: Record<FighterKind, FighterKind> = { scout: 'launcher', launcher: 'tank', tank: 'scout' };

export function isFighter({ kind }: { kind: Kind }): boolean {
  return (FIGHTER_KINDS as readonly Kind[]).includes(kind);
}

export function isBuildingKind(kind: Kind): kind is BuildingKind {
  return kind in roster.buildings;
}
