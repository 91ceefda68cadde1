import { sourceOf, type Draw, type Move, type Position } from './position.ts';

export const SCORINGS = ['standard', 'vegas', 'none'] as const;
export type Scoring = (typeof SCORINGS)[number];

interface Tariff {
  start: number;
  lowest: number;
  home: number;
  back: number;
  fromWaste: number;
  reveal: number;
  redeal: Record<Draw, number>;
}

const FREE: Tariff = {
  start: 0,
  lowest: 0,
  home: 0,
  back: 0,
  fromWaste: 0,
  reveal: 0,
  redeal: { 1: 0, 3: 0 },
};

export const TARIFFS: Record<Scoring, Tariff> = {
  standard: { ...FREE, home: 10, back: -15, fromWaste: 5, reveal: 5, redeal: { 1: -100, 3: -20 } },
  vegas: { ...FREE, start: -52, lowest: -52, home: 5, back: -5 },
  none: FREE,
};

/** Vegas allows one pass through the stock in draw one, and three in draw three. */
export function redealsOf(scoring: Scoring, draw: Draw): number | null {
  return scoring === 'vegas' ? draw - 1 : null;
}

export function pointsFor(tariff: Tariff, before: Position, move: Move, revealed: boolean): number {
  if (move.type === 'draw') return before.stock.length === 0 ? tariff.redeal[before.draw] : 0;
  const bonus = revealed ? tariff.reveal : 0;
  if (move.to === 'foundation') return tariff.home + bonus;
  const from = sourceOf(before, move.card);
  if (from === 'foundation') return tariff.back;
  return from === 'waste' ? tariff.fromWaste : bonus;
}
