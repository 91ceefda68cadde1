import { cardOf, fitsOn, KING, rankOf, suitOf, SUITS, type Card, type Suit } from './cards.ts';

export const COLUMNS = 7;

export type Draw = 1 | 3;

/** Both lists run from the table upwards. */
export interface Column {
  hidden: readonly Card[];
  shown: readonly Card[];
}

export interface Position {
  draw: Draw;
  /** How often the waste may still be turned over; `null` for no limit. */
  redeals: number | null;
  columns: readonly Column[];
  /** In the order in which it is turned. */
  stock: readonly Card[];
  /** The last card is the playable one. */
  waste: readonly Card[];
  /** The rank on top of each foundation. */
  foundations: Readonly<Record<Suit, number>>;
}

/** A foundation, or a column counted from 0. */
export type Target = 'foundation' | number;
export type Source = Target | 'waste';

export interface CardMove {
  type: 'move';
  card: Card;
  to: Target;
}

/** A draw from an empty stock turns the waste over. */
export type Move = { type: 'draw' } | CardMove;

export const DRAW: Move = { type: 'draw' };

/** Where a card can be picked up, if it can. */
export function sourceOf(position: Position, card: Card): Source | undefined {
  if (position.waste.at(-1) === card) return 'waste';
  if (position.foundations[suitOf(card)] === rankOf(card)) return 'foundation';
  const column = position.columns.findIndex(({ shown }) => shown.includes(card));
  return column < 0 ? undefined : column;
}

/** The cards that travel when `card` is picked up: itself and those on it. */
export function runOf(position: Position, card: Card): readonly Card[] {
  const source = sourceOf(position, card);
  if (typeof source !== 'number') return source ? [card] : [];
  const { shown } = position.columns[source]!;
  return shown.slice(shown.indexOf(card));
}

export function foundationCards({ foundations }: Position, suit: Suit): Card[] {
  return Array.from({ length: foundations[suit] }, (_, index) => cardOf(index + 1, suit));
}

export function isWon({ foundations }: Position): boolean {
  return SUITS.every((suit) => foundations[suit] === KING);
}

/** The position after a move, or `undefined` if the move is illegal. */
export function play(position: Position, move: Move): Position | undefined {
  return move.type === 'draw' ? turnStock(position) : moveCard(position, move);
}

function turnStock(position: Position): Position | undefined {
  const { stock, waste, draw, redeals } = position;
  if (stock.length > 0) {
    return { ...position, stock: stock.slice(draw), waste: waste.concat(stock.slice(0, draw)) };
  }
  if (waste.length === 0 || redeals === 0) return undefined;
  return { ...position, stock: waste, waste: [], redeals: redeals === null ? null : redeals - 1 };
}

function moveCard(position: Position, { card, to }: CardMove): Position | undefined {
  const from = sourceOf(position, card);
  const run = runOf(position, card);
  if (from === undefined || !accepts(position, to, run)) return undefined;

  let { waste, foundations } = position;
  const columns = position.columns.slice();
  if (from === 'waste') waste = waste.slice(0, -1);
  else if (from === 'foundation') foundations = { ...foundations, [suitOf(card)]: rankOf(card) - 1 };
  else columns[from] = without(columns[from]!, run.length);

  if (to === 'foundation') foundations = { ...foundations, [suitOf(card)]: rankOf(card) };
  else columns[to] = { hidden: columns[to]!.hidden, shown: columns[to]!.shown.concat(run) };
  return { ...position, columns, waste, foundations };
}

function accepts({ foundations, columns }: Position, target: Target, run: readonly Card[]): boolean {
  const card = run[0]!;
  if (target === 'foundation') return run.length === 1 && foundations[suitOf(card)] === rankOf(card) - 1;
  const column = columns[target];
  return column !== undefined && fitsOn(card, column.shown.at(-1));
}

/** An uncovered card turns by itself. */
function without({ hidden, shown }: Column, count: number): Column {
  if (count < shown.length) return { hidden, shown: shown.slice(0, -count) };
  return { hidden: hidden.slice(0, -1), shown: hidden.slice(-1) };
}
