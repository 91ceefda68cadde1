import { clamp, type Box, type Point, type Size } from '../../../engine/index.ts';
import type { CardModel, PileId, PileModel, Spot } from '../presenter/types.ts';

export const NATURAL_SIZE: Size = { width: 720, height: 600 };

// In card widths.
const CARD_HEIGHT = 1.4;
const TABLE_WIDTH = 7.55;
const TABLE_HEIGHT = 5.6;
const SIDE_MARGINS = 0.14;
const WIDEST_PITCH = 1.3;
const FAN_STEP = 0.42;
const HIDDEN_STEP = { usual: 0.13, least: 0.04 };
const SHOWN_STEP = { usual: 0.37, legible: 0.3 };
/** Of a column's last card, this much may run off the table before the others become illegible. */
const OVERHANG = 0.9;
const DROP_REACH = 0.25;

/** In pixels; small cards are spread further where there is room, for fingers. */
const FINGER_STEP = 26;

export interface PlacedCard extends CardModel, Point {}

export interface PlacedPile extends PileModel, Point {
  cards: readonly PlacedCard[];
}

export interface Layout {
  room: Size;
  card: Size;
  piles: readonly PlacedPile[];
}

/** Where everything lies, in whole pixels. Input is matched against this, never against cards in flight. */
export function layOut(piles: readonly PileModel[], room: Size): Layout {
  const width = Math.floor(Math.min(room.width / TABLE_WIDTH, room.height / TABLE_HEIGHT));
  const height = Math.round(width * CARD_HEIGHT);
  const pitch = Math.min(width * WIDEST_PITCH, (room.width - width * SIDE_MARGINS - width) / 6);
  const left = (room.width - 6 * pitch - width) / 2;
  const margin = Math.round(width * 0.14);

  function place(pile: PileModel): PlacedPile {
    const { id, cards, fan } = pile;
    const x = Math.round(left + pile.slot * pitch);
    if (typeof id !== 'number') {
      const spreadFrom = Math.max(0, cards.length - fan);
      const shift = (index: number): number => Math.round(Math.max(0, index - spreadFrom) * width * FAN_STEP);
      return {
        ...pile,
        x,
        y: margin,
        cards: cards.map((card, index) => ({ ...card, x: x + shift(index), y: margin })),
      };
    }
    const y = height + Math.round(margin * 2.4);
    const offsets = spread(cards, room.height - y - height - margin / 2, width);
    return { ...pile, x, y, cards: cards.map((card, index) => ({ ...card, x, y: y + offsets[index]! })) };
  }

  return { room, card: { width, height }, piles: piles.map(place) };
}

/** A long column squeezes its face-down cards first, and then the others. */
function spread(cards: readonly CardModel[], length: number, width: number): number[] {
  const hidden = cards.filter(({ face }) => !face).length;
  const covered = Math.max(0, cards.length - hidden - 1);
  const usual = Math.max(width * SHOWN_STEP.usual, Math.min(FINGER_STEP, width * 0.6));
  const forHidden = (length - covered * usual) / Math.max(1, hidden);
  const hiddenStep = clamp(forHidden, width * HIDDEN_STEP.least, width * HIDDEN_STEP.usual);
  const share = (extra: number): number => (length + extra - hidden * hiddenStep) / Math.max(1, covered);
  const shownStep = clamp(share(0), Math.min(width * SHOWN_STEP.legible, share(width * OVERHANG)), usual);
  return cards.map((_, index) =>
    Math.round(Math.min(index, hidden) * hiddenStep + Math.max(0, index - hidden) * shownStep),
  );
}

/** From a pile's place to the far corner of its last card. */
export function extentOf(pile: PlacedPile, card: Size): Box {
  const last = pile.cards.at(-1) ?? pile;
  return { x: pile.x, y: pile.y, width: last.x - pile.x + card.width, height: last.y - pile.y + card.height };
}

export interface Hit {
  spot: Spot;
  /** The cards that a drag from here would carry. */
  run: readonly PlacedCard[];
}

export function hitAt({ piles, card: size }: Layout, point: Point): Hit | undefined {
  const pile = piles.find(
    (candidate) => gapBetween(extentOf(candidate, size), { ...point, width: 0, height: 0 }) === 0,
  );
  if (!pile) return undefined;
  const isColumn = typeof pile.id === 'number';
  const index = isColumn ? pile.cards.findLastIndex(({ y }) => y <= point.y) : pile.cards.length - 1;
  const card = pile.cards[index];
  if (card?.movable) return { spot: { pile: pile.id, card: card.face }, run: pile.cards.slice(index) };
  return isColumn && card ? undefined : { spot: { pile: pile.id }, run: [] };
}

/** The piles within reach of a card that is let go at this place, the closest first. */
export function pilesNear({ piles, card, room }: Layout, corner: Point): PileId[] {
  const dropped = { ...corner, ...card };
  return piles
    .map((pile) => {
      // A column reaches down to the table's edge.
      const zone = { ...extentOf(pile, card), ...(typeof pile.id === 'number' && { height: room.height }) };
      const last = pile.cards.at(-1) ?? pile;
      const offside =
        typeof pile.id === 'number' ? Math.max(0, pile.y - corner.y) : Math.abs(last.y - corner.y);
      return {
        id: pile.id,
        gap: gapBetween(zone, dropped),
        distance: Math.hypot(last.x - corner.x, offside),
      };
    })
    .filter(({ gap }) => gap <= card.width * DROP_REACH)
    .sort((a, b) => a.distance - b.distance)
    .map(({ id }) => id);
}

function gapBetween(a: Box, b: Box): number {
  return Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}
