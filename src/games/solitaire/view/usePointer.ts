import { useEffect, useRef, type PointerEvent } from 'react';
import type { Point } from '../../../engine/index.ts';
import { scaleOf, startDrag } from '../../../theme/index.ts';
import type { Input } from '../presenter/types.ts';
import { takeInHand, type Hand } from './hand.ts';
import { hitAt, pilesNear, type Layout } from './layout.ts';

const DOUBLE_CLICK = { time: 350, distance: 12 };
/** A press that wanders no further than this share of a card's width was meant as a tap. */
const SLIP = 0.2;

/**
 * Turns presses on the table into taps and drops. A dragged run is moved directly, without React, and only
 * one pointer counts at a time.
 */
export function usePointer(
  layout: Layout,
  send: (input: Input) => void,
): (event: PointerEvent<HTMLElement>) => void {
  const cancelRef = useRef<() => void>(undefined);
  const lastTapRef = useRef<Point & { time: number }>(undefined);
  const places = layout.piles.map(({ cards }) => cards.map(({ id }) => id)).join(';');
  // The cards in hand may have been moved by a key.
  useEffect(() => () => cancelRef.current?.(), [places]);

  function isSecondTap(point: Point, time: number): boolean {
    const last = lastTapRef.current;
    const again =
      last !== undefined &&
      time - last.time < DOUBLE_CLICK.time &&
      Math.hypot(point.x - last.x, point.y - last.y) < DOUBLE_CLICK.distance;
    lastTapRef.current = again ? undefined : { ...point, time };
    return again;
  }

  return (event) => {
    if (event.button !== 0 || cancelRef.current) return;
    const { currentTarget: table, timeStamp } = event;
    const point = pointIn(table, event);
    const hit = hitAt(layout, point);
    if (!hit) return;
    const { spot, run } = hit;
    const cards = run.map(({ id }) => table.querySelector<HTMLElement>(`[data-id="${id}"]`)!);
    let offset = { x: 0, y: 0 };
    let farthest = 0;
    let hand: Hand | undefined;

    cancelRef.current = startDrag(event, {
      space: table,
      onStart() {
        hand = takeInHand(table, cards);
      },
      onMove(x, y) {
        offset = { x, y };
        farthest = Math.max(farthest, Math.hypot(x, y));
        hand?.moveBy(offset);
      },
      onEnd(how) {
        cancelRef.current = undefined;
        hand?.letGo();
        if (how === 'cancelled') return;
        if (!spot.card || farthest < layout.card.width * SLIP) {
          send({ type: 'tap', spot, again: isSecondTap(point, timeStamp) });
        } else {
          const near = pilesNear(layout, { x: run[0]!.x + offset.x, y: run[0]!.y + offset.y });
          send({ type: 'drop', card: spot.card, near });
        }
      },
    });
  };
}

function pointIn(element: HTMLElement, { clientX, clientY }: PointerEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  const scale = scaleOf(element);
  return { x: (clientX - left) / scale.x, y: (clientY - top) / scale.y };
}
