import type { ReactNode } from 'react';
import type { Size, Translate } from '../../../engine/index.ts';
import type { Input, Key, PileModel, Spot } from '../presenter/types.ts';
import { SUIT_SHAPES } from './art/pips.ts';
import type { PlacedPile } from './layout.ts';

const SIGNS: Record<NonNullable<PileModel['sign']>, string> = {
  ...SUIT_SHAPES,
  king: 'M-8 4-10-6l5.5 4.5L0-8l4.5 6.5L10-6 8 4zM-8 5.5h16V8H-8z',
  redeal: 'M0-9a9 9 0 1 0 9 9H5.5A5.5 5.5 0 1 1 0-5.5v3l6-4.8L0-12z',
  spent: 'M-8-5.5-5.5-8 0-2.5 5.5-8 8-5.5 2.5 0 8 5.5 5.5 8 0 2.5-5.5 8-8 5.5-2.5 0z',
};

interface PileProps {
  pile: PlacedPile;
  card: Size;
  cursor: Spot;
  send: (input: Input) => void;
  t: Translate<Key>;
}

/** The place beneath a pile's cards, and the frame above them that takes the focus and shows a hint. */
export function Pile({ pile, card, cursor, send, t }: PileProps): ReactNode {
  const { id, x, y, cards, sign, hinted, description } = pile;
  const last = cards.at(-1) ?? pile;
  const first = cards.find(({ face }) => face && face === cursor.card) ?? last;
  return (
    <>
      <svg className="cde-solitaire-place" style={{ left: x, top: y }} viewBox="-20 -28 40 56" aria-hidden>
        {sign && <path d={SIGNS[sign]} />}
      </svg>
      <div
        className="cde-solitaire-pile"
        style={{ left: first.x, top: first.y, height: last.y - first.y + card.height }}
        role="button"
        tabIndex={id === cursor.pile ? 0 : -1}
        aria-label={description.map((part) => t(part)).join(', ')}
        data-pile={id}
        data-mark={hinted ? 'target' : undefined}
        onFocus={() => send({ type: 'focus', pile: id })}
        // Pointers pass through the frame, so only assistive technology clicks it.
        onClick={() => send({ type: 'choose', pile: id })}
      />
    </>
  );
}
