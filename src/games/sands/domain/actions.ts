import * as v from 'valibot';
import { integer, levelTexts, type Schema } from '../../../engine/core/index.ts';
import { KINDS, type Kind } from './roster.ts';
import { STRENGTHS, type Strength } from './state.ts';
import { MAX_SIDE } from './terrain.ts';

/** A house makes no vehicle beyond this many. */
export const MAX_VEHICLES = 1000;
export const MISSIONS = 5;

export type Options = (
  | { mode: 'mission'; /** From 1. */ mission: number }
  | { mode: 'skirmish'; strength: Strength }
  | { mode: 'battle'; /** On each side. */ vehicles: number }
  | { mode: 'demo' }
) & {
  /** Map texts that take the place of the built-in missions, and the first of them that of a generated map. */
  levels?: string[] | undefined;
  /** Lets the computer command the player's house too. */
  autopilot?: Strength | undefined;
};

/**
 * `x` and `y` name a cell, in whole numbers. Of `ids`, those that cannot obey are left out; an order that
 * nobody can obey is refused.
 */
export type Action =
  /** With `attack-move` they stop to fight whatever they meet. `harvest` concerns harvesters only. */
  | { type: 'move' | 'attack-move' | 'harvest'; ids: number[]; x: number; y: number }
  /** `attack` takes an enemy in sight or a building as last seen; `unload` takes a refinery of one's own. */
  | { type: 'attack' | 'unload'; ids: number[]; target: number }
  | { type: 'stop'; ids: number[] }
  /** `cancel` takes the last job of that kind off its queue and refunds it. */
  | { type: 'build' | 'cancel'; kind: Kind }
  /** `place` puts the finished building down with its top left corner on the cell. */
  | { type: 'place' | 'rally'; x: number; y: number }
  /** `repair` switches repairs on or off. */
  | { type: 'repair' | 'sell'; id: number };

const strength = v.picklist(STRENGTHS);
const extras = {
  levels: v.optional(levelTexts),
  autopilot: v.optional(strength),
};

export const optionsSchema: Schema<Options> = v.variant('mode', [
  v.strictObject({ mode: v.literal('mission'), mission: integer(1, 100), ...extras }),
  v.strictObject({ mode: v.literal('skirmish'), strength, ...extras }),
  v.strictObject({ mode: v.literal('battle'), vehicles: integer(1, MAX_VEHICLES), ...extras }),
  v.strictObject({ mode: v.literal('demo'), ...extras }),
]);

const id = integer(1, 0x7fff_ffff);
const ids = v.pipe(v.array(id), v.maxLength(MAX_VEHICLES));
const cell = { x: integer(0, MAX_SIDE - 1), y: integer(0, MAX_SIDE - 1) };

export const actionSchema: Schema<Action> = v.variant('type', [
  v.strictObject({ type: v.picklist(['move', 'attack-move', 'harvest']), ids, ...cell }),
  v.strictObject({ type: v.picklist(['attack', 'unload']), ids, target: id }),
  v.strictObject({ type: v.literal('stop'), ids }),
  v.strictObject({ type: v.picklist(['build', 'cancel']), kind: v.picklist(KINDS) }),
  v.strictObject({ type: v.picklist(['place', 'rally']), ...cell }),
  v.strictObject({ type: v.picklist(['repair', 'sell']), id }),
]);
