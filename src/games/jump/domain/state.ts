import type { Point } from '../../../engine/core/index.ts';
import type { Level } from './level.ts';
import type { Controls, Hero } from './hero.ts';

export interface Options {
  /** The level that the run starts at, counted from 1. */
  level: number;
  /** Level texts that replace the built-in ones. */
  levels?: string[];
}

/** What the player holds from now on. */
export type Action = Controls;

export type Event =
  | { type: 'jumped' | 'landed' | 'sprung' | 'coin' | 'checkpoint' | 'stomped' | 'hurt' | 'fell'; at: Point }
  | { type: 'level-done'; level: number; ticks: number };

/** Everything that starts afresh with each level. */
export interface Stage {
  level: Level;
  /** The level's rows as play has left them: without collected coins, and with raised flags. */
  rows: readonly string[];
  hero: Hero;
  /** The cell in which the hero returns. */
  checkpoint: Point;
  /** By the enemy's index, the tick at which it was last stomped. */
  stomped: Readonly<Record<number, number>>;
  /** Ticks left until a lost hero returns. */
  lostTicks: number;
  /** Ticks left in which the hero blinks and cannot be hurt. */
  shieldTicks: number;
  /** Since the level began. */
  ticks: number;
}

export interface State extends Stage {
  options: Options;
  /** Counted from 1. */
  levelNumber: number;
  controls: Controls;
  lives: number;
  coins: number;
  score: number;
  won: boolean;
}
