import type { Point } from '../../../engine/index.ts';

/** As in the stylesheet. */
const FLIGHT = 220;
const ABOVE_THE_PILES = 100;

export function wantsMotion(): boolean {
  // A host's tests may run without a real browser.
  return 'animate' in Element.prototype && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Keeps a card above all that lie still for as long as it flies. */
export function lift(card: HTMLElement, delay: number = 0): void {
  const zIndex = Number(card.style.getPropertyValue('--cde-height')) + ABOVE_THE_PILES;
  if (wantsMotion()) card.animate({ zIndex: [zIndex, zIndex] }, { delay, duration: FLIGHT });
}

/** Adds to the card's own transition, which has the same pace, so that the two make one straight flight. */
export function glideBack(card: HTMLElement, { x, y }: Point): void {
  lift(card);
  if (wantsMotion())
    card.animate({ translate: [`${x}px ${y}px`, '0'] }, { duration: FLIGHT, easing: 'ease-out' });
}

export function shake(card: HTMLElement): void {
  if (wantsMotion()) card.animate({ translate: ['0', '-5%', '5%', '-3%', '0'] }, FLIGHT);
}
