import type { Point } from '../../../engine/index.ts';
import { glideBack } from './motion.ts';

export interface Hand {
  moveBy(offset: Point): void;
  /** The cards glide from here to wherever they then lie. */
  letGo(): void;
}

/** Copies of the cards travel as one layer, so a frame of a drag costs the same for a run of any length. */
export function takeInHand(table: HTMLElement, cards: readonly HTMLElement[]): Hand {
  const hand = Object.assign(document.createElement('div'), {
    className: 'cde-solitaire-hand',
    ariaHidden: 'true',
  });
  hand.append(...cards.map((card) => card.cloneNode(true)));
  table.append(hand);
  for (const card of cards) card.style.opacity = '0';
  let shift = { x: 0, y: 0 };

  return {
    moveBy(offset) {
      shift = offset;
      hand.style.transform = `translate(${shift.x}px,${shift.y}px)`;
    },
    letGo() {
      hand.remove();
      for (const card of cards) {
        card.style.opacity = '';
        glideBack(card, shift);
      }
    },
  };
}
