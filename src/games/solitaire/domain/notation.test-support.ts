import { DECK, rankOf, suitOf, type Card } from './cards.ts';
import type { Options, State } from './game.ts';
import { COLUMNS, foundationCards, play, type Move, type Position } from './position.ts';

export interface Sketch extends Partial<Pick<Position, 'draw' | 'redeals'>> {
  /** Face-down cards come before a bar: `'4C 9D | KH QS'`. */
  columns?: string[];
  stock?: string;
  waste?: string;
  /** The top card of each foundation. */
  home?: string;
}

function cards(text = ''): Card[] {
  return text.split(' ').filter(Boolean) as Card[];
}

/** A position from text. It may hold only the cards that matter. */
export function sketch({ draw = 1, redeals = null, columns = [], stock, waste, home }: Sketch): Position {
  const foundations = { S: 0, H: 0, C: 0, D: 0 };
  for (const card of cards(home)) foundations[suitOf(card)] = rankOf(card);
  return {
    draw,
    redeals,
    foundations,
    stock: cards(stock),
    waste: cards(waste),
    columns: Array.from({ length: COLUMNS }, (_, index) => {
      const [shown, hidden] = (columns[index] ?? '').split('|').reverse();
      return { hidden: cards(hidden), shown: cards(shown) };
    }),
  };
}

export function stateOf(position: Sketch, scoring: Options['scoring'] = 'standard', score = 0): State {
  return { position: sketch(position), deck: DECK, scoring, score, moves: 0, followers: [] };
}

export function columnTexts({ columns }: Position): string[] {
  return columns.map(({ hidden, shown }) => [...hidden, ...(hidden.length ? ['|'] : []), ...shown].join(' '));
}

export function allCards(position: Position): Card[] {
  return [
    ...position.columns.flatMap(({ hidden, shown }) => [...hidden, ...shown]),
    ...position.stock,
    ...position.waste,
    ...(['S', 'H', 'C', 'D'] as const).flatMap((suit) => foundationCards(position, suit)),
  ];
}

/** Every legal move, found by trying them all. */
export function legalMoves(position: Position): Move[] {
  const movable = [
    ...position.columns.flatMap(({ shown }) => shown),
    ...position.waste.slice(-1),
    ...(['S', 'H', 'C', 'D'] as const).flatMap((suit) => foundationCards(position, suit).slice(-1)),
  ];
  const targets = ['foundation' as const, ...position.columns.keys()];
  const moves = movable.flatMap((card) => targets.map((to): Move => ({ type: 'move', card, to })));
  return [{ type: 'draw' } as const, ...moves].filter((move) => play(position, move));
}

export function playAll(start: Position, moves: readonly Move[]): Position | undefined {
  return moves.reduce<Position | undefined>((position, move) => position && play(position, move), start);
}
