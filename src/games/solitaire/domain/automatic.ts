import { isRed, rankOf, suitOf, SUITS, type Card } from './cards.ts';
import { DRAW, isWon, play, type CardMove, type Position } from './position.ts';

export function homeMove(card: Card): CardMove {
  return { type: 'move', card, to: 'foundation' };
}

function nextForHome({ columns, waste, foundations }: Position, withWaste: boolean): Card[] {
  const tops = [...columns.map(({ shown }) => shown.at(-1)), withWaste ? waste.at(-1) : undefined];
  return tops.filter((card): card is Card => !!card && foundations[suitOf(card)] === rankOf(card) - 1);
}

/** A card that can go home and that will never be wanted back. */
export function safeCard(position: Position): Card | undefined {
  // In draw three, taking a card from the waste changes which others come up.
  return nextForHome(position, position.draw === 1).find((card) => {
    const rank = rankOf(card);
    const red = isRed(suitOf(card));
    return (
      rank <= 2 || SUITS.every((suit) => position.foundations[suit] >= rank - (isRed(suit) === red ? 2 : 1))
    );
  });
}

/**
 * Once no column hides a card and sending cards home as they come wins, the game is decided.
 * Gives the cards in the order in which they then go home.
 */
export function finishingOrder(start: Position): Card[] | undefined {
  if (start.columns.some(({ hidden }) => hidden.length > 0)) return undefined;
  const order: Card[] = [];
  let position: Position | undefined = start;
  let idleRedeals = 0;
  while (position && idleRedeals < 2) {
    if (isWon(position)) return order;
    const [card]: Card[] = nextForHome(position, true).sort((a, b) => rankOf(a) - rankOf(b));
    if (card) {
      order.push(card);
      idleRedeals = 0;
    } else if (position.stock.length === 0) idleRedeals++;
    position = play(position, card ? homeMove(card) : DRAW);
  }
  return undefined;
}
