import type { Box, Point, RandomState, Size } from '../../../engine/core/index.ts';
import type { BuildingKind, Kind, Shot, VehicleKind } from './roster.ts';

// Positions are in cells, from the map's top left corner: the middle of the first cell is (0.5, 0.5).
// Grids hold cell (x, y) at `y * width + x`. A heading is a whole number below `FULL_TURN`: 0 is east, and it
// grows clockwise. Ids count from 1 and are never reused; 0 means none.

/** The player commands house 0. */
export type HouseId = 0 | 1;
export const PLAYER = 0;
export const HOUSES = [0, 1] as const;

export const STRENGTHS = ['easy', 'normal', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const ORDERS = ['guard', 'move', 'attack-move', 'attack', 'harvest', 'unload'] as const;
export type Order = (typeof ORDERS)[number];

export interface Vehicle extends Point {
  id: number;
  house: HouseId;
  kind: VehicleKind;
  /** Where it stood one tick ago. */
  previousX: number;
  previousY: number;
  hull: number;
  /** A heading of its own, not relative to the hull. */
  turret: number;
  health: number;
  /** Ticks until it can fire again. */
  reload: number;
  /** Crystal on board, up to `HARVESTER_LOAD`. */
  load: number;
  /** The cell that a harvester last worked and will return to, or -1. */
  patch: number;
  /** A harvester is scooping (order `harvest`) or tipping (order `unload`) right now. */
  working: boolean;
  order: Order;
  /** The enemy it aims at, or the refinery it drives to. */
  target: number;
  /** Its place in the formation, the post it guards or the crystal it works. */
  goalX: number;
  goalY: number;
  /** The cell whose flow field it follows. A group shares one. */
  route: number;
  waypointX: number;
  waypointY: number;
  /** Ticks until it picks its next waypoint. */
  replan: number;
  /** Its speed limit in cells a second, which keeps a group together. */
  pace: number;
}

/** `x` and `y` are its top left cell. */
export interface Structure extends Box {
  id: number;
  house: HouseId;
  kind: BuildingKind;
  health: number;
  turret: number;
}

export interface Building extends Structure {
  reload: number;
  target: number;
  repairing: boolean;
}

export type Entity = Vehicle | Building;

export interface Projectile extends Point {
  house: HouseId;
  /** The kind that fired it. */
  source: Kind;
  shot: Shot;
  previousX: number;
  previousY: number;
  fromX: number;
  fromY: number;
  /** Follows the target for as long as that exists. */
  toX: number;
  toY: number;
  target: number;
}

export interface Burrower extends Point {
  previousX: number;
  previousY: number;
  heading: number;
  /** It shows as a ripple while it roams or hunts, rears up while it feeds, and is gone while it rests. */
  phase: 'roaming' | 'hunting' | 'feeding' | 'resting';
  /** Ticks left in this phase. Feeding starts at `FEEDING_TICKS`. */
  timer: number;
  target: number;
  goalX: number;
  goalY: number;
}

export interface Job {
  kind: Kind;
  work: number;
  paid: number;
}

export type Line = 'buildings' | 'vehicles';

/** At all times: starting credits + refined + sales − spent = credits. */
export interface Ledger {
  /** Crystal turned into credits. */
  refined: number;
  /** Crystal that was lost with its harvester. */
  spilled: number;
  /** Without what was refunded. */
  spent: number;
  sales: number;
  built: number;
  lost: number;
  /** The cost of everything of the enemy's that was destroyed. */
  destroyedValue: number;
}

export interface House {
  id: HouseId;
  credits: number;
  /** Only the first job of each line runs. A finished building stays first until it is placed. */
  queues: Record<Line, Job[]>;
  /** Where new fighters go. They leave the factory that is nearest to it. */
  rally: Point | null;
  /** 1 for each cell that it has ever seen or was told of. */
  explored: Uint8Array;
  /** Enemy buildings as last seen. Those in sight are up to date. */
  known: Structure[];
  /** By cell, what there was before crystal turned thin or ran out behind its back. */
  staleCrystal: Record<number, number>;
  ledger: Ledger;
  /** A house with a base falls with its last building, one without with its last vehicle. */
  hasBase: boolean;
  /** Ticks that it has been without a harvester. */
  stranded: number;
  /** Where and when it last came under fire. */
  alarm: (Point & { tick: number }) | null;
  /** The tick at which each alert was last given. */
  alerted: Partial<Record<AlertCode, number>>;
  /** Present where the computer commands this house. */
  mind: Mind | null;
}

/** What the computer keeps in mind between its turns. */
export interface Mind {
  strength: Strength;
  /** The tick before which it starts no attack. */
  nextWave: number;
  waves: number;
  /** The vehicles of the waves under way. */
  raiders: number[];
  scout: number;
  /** Where it last saw an enemy vehicle, until it has looked there again. */
  trail: Point | null;
  /** Vehicles that the map posted away from the base. They stay there. */
  sentries: number[];
  /** The most it has seen of each enemy fighter of late. */
  seen: Record<'scout' | 'tank' | 'launcher', number>;
}

export type AlertCode =
  | 'base-attacked'
  | 'harvester-attacked'
  | 'vehicles-attacked'
  | 'low-power'
  | 'no-credits'
  | 'storage-full'
  | 'no-crystal'
  | 'burrower'
  | 'spare-harvester';

/**
 * `move`: order a vehicle somewhere. `build`: own `amount` of `kind`. `harvest`: refine `amount` in all.
 * `credits`: hold `amount` at once. `survive`: last `amount` seconds. `destroy`: leave the enemy none of
 * `kind`, or, without a kind, defeat it.
 */
export interface Goal {
  code: 'move' | 'build' | 'harvest' | 'credits' | 'survive' | 'destroy';
  kind: Kind | null;
  amount: number;
}

export interface Objective extends Goal {
  /** From 0 to `amount`. For `destroy`, `amount` is the number of targets, those built since included. */
  progress: number;
  /** Once done, it stays done. */
  done: boolean;
}

export interface State extends Size {
  tick: number;
  random: RandomState;
  nextId: number;
  /** The built-in mission, from 1, whose texts apply; otherwise 0. */
  mission: number;
  /** A map file's first comment and its other free comments. */
  title: string;
  briefing: string[];
  /** The computer commands both houses: the player sees everything and gives no orders. */
  spectating: boolean;
  /** Where the camera begins. */
  focus: Point;
  /** A `Ground` for each cell. It never changes. */
  ground: Uint8Array;
  /** Credits' worth in each cell: thin up to `THIN_CRYSTAL`, thick above. */
  crystal: Uint16Array;
  /** What this map lets both houses make. */
  allowed: Kind[];
  houses: [House, House];
  vehicles: Vehicle[];
  buildings: Building[];
  projectiles: Projectile[];
  burrowers: Burrower[];
  /** The last one wins the game; those before it show the way. */
  objectives: Objective[];
  winner: HouseId | null;
  cache: Cache;
}

/** Follows from the rest of the state, and so is not saved. */
export interface Cache {
  entities: Map<number, Entity>;
  /** The id of the building on each cell. */
  occupant: Int32Array;
  /** For each house and cell, how many of its vehicles and buildings see it. */
  watchers: [Uint16Array, Uint16Array];
  /** For each cell, a bit for each of the eight neighbours that a vehicle can drive to. */
  exits: Uint8Array;
  /** Cells between which there is a way share a number; blocked ones have 0. Made on demand. */
  regions: Int32Array | undefined;
  /** By goal cell, the most recently used last. */
  fields: Map<number, FlowField>;
  /** All vehicles by cell, and each house's by larger squares. Only valid during a tick. */
  crowd: Buckets;
  armies: [Buckets, Buckets];
}

/** A search outwards from a goal that goes only as far as it has been asked to. */
export interface FlowField {
  /** The cost of the way to the goal from each cell, or 0 where the search has not been. */
  costs: Int32Array;
  /** The cell towards which it searches first. */
  aimX: number;
  aimY: number;
  /** A cell's cost is final once its estimate of the whole way is below this. */
  settled: number;
  /** Cells still to visit, by estimate modulo the length of this ring. */
  frontier: number[][];
  waiting: number;
}

/** Linked lists of indexes into `State.vehicles`, one for each square of the map. -1 ends a list. */
export interface Buckets {
  size: number;
  columns: number;
  rows: number;
  first: Int32Array;
  next: Int32Array;
}

export function isVehicle(entity: Entity | Structure): entity is Vehicle {
  return 'hull' in entity;
}

export function enemyOf(house: HouseId): HouseId {
  return house === 0 ? 1 : 0;
}
