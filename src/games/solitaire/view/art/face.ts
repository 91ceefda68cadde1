import type { Translate } from '../../../../engine/index.ts';
import { rankOf, suitOf, type Card, type Suit } from '../../domain/cards.ts';
import type { Key } from '../../presenter/types.ts';
import { letterOf } from '../../presenter/words.ts';
import { courtShapes, PANEL } from './courts.ts';
import { pipPlacements, SUIT_SHAPES } from './pips.ts';
import type { Placement, Shape } from './shape.ts';

/** The card, measured from the middle of its panel's top edge. Rank and suit stand above the panel. */
export const FACE_BOX = { x: -50, y: -38, width: 100, height: 140 };
export const INDEX = { x: -45, y: -8.5, size: 34, widest: 33 };

const JACK = 11;
/** Up to this rank no pip lies near the left edge, which is all that a fan shows. */
const LAST_NARROW = 3;
const TWO_COLOURS: Record<Suit, string> = { S: '#1b1d30', H: '#c81e2e', C: '#1b1d30', D: '#c81e2e' };
const FOUR_COLOURS: Record<Suit, string> = { ...TWO_COLOURS, C: '#0f6b34', D: '#d15400' };

export interface Face {
  ink: string;
  /** The rank as it is printed in the corner, which differs between languages. */
  index: string;
  shapes: Shape[];
}

export function faceOf(card: Card, fourColours: boolean, t: Translate<Key>): Face {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const letter = letterOf(card);
  const ink = (fourColours ? FOUR_COLOURS : TWO_COLOURS)[suit];
  const pip = (at: Placement): Shape => ({ path: SUIT_SHAPES[suit], fill: ink, stroke: 'none', at });
  const panel =
    rank >= JACK
      ? courtShapes(rank, suit)
      : [{ path: PANEL, fill: '#faf5e6', stroke: '#ddd2b4' }, ...pipPlacements(rank).map(pip)];
  const cornerPip = rank >= JACK || rank <= LAST_NARROW ? [pip([-33.5, 12, 0.7, 0.7])] : [];
  return {
    ink,
    index: letter ? t(`index.${letter}`) : String(rank),
    shapes: [pip([30, -20, 1.3, 1.3]), ...panel, ...cornerPip],
  };
}
