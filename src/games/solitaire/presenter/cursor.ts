import type { Direction } from '../../../engine/index.ts';
import { cardAt, cardsOf, COLUMN_IDS, topRow } from './piles.ts';
import type { PileId, Reaction, Snapshot } from './types.ts';
import { cardName } from './words.ts';

export function moveCursor({ ui }: Snapshot, pile: PileId): Reaction {
  return { ui: { ...ui, cursor: { pile } } };
}

/** Sideways from pile to pile; up and down through a column's run, and on to the other row. */
export function stepCursor(snapshot: Snapshot, direction: Direction): Reaction {
  const { state, ui, settings } = snapshot;
  const { pile } = ui.cursor;
  const top = topRow(settings.leftHanded);

  if (direction === 'left' || direction === 'right') {
    const row = typeof pile === 'number' ? COLUMN_IDS : top.filter((id) => id !== undefined);
    const index = row.findIndex((id) => id === pile) + (direction === 'left' ? -1 : 1);
    return moveCursor(snapshot, row.at(index % row.length)!);
  }
  if (typeof pile !== 'number')
    return direction === 'down' ? moveCursor(snapshot, top.indexOf(pile)) : undefined;

  const { shown } = cardsOf(state.position, pile);
  const index = shown.indexOf(cardAt(state.position, ui.cursor)!);
  const card = ui.held ? undefined : shown[index + (direction === 'up' ? -1 : 1)];
  if (card)
    return { ui: { ...ui, cursor: { pile, card } }, effects: [{ type: 'say', text: cardName(card) }] };
  return direction === 'up' ? moveCursor(snapshot, top[pile] ?? 'waste') : undefined;
}
