import { useCallback, useLayoutEffect, useState, type RefObject } from 'react';
import { same, type Size } from '../../../engine/index.ts';
import { observeSize } from '../../../theme/index.ts';

/** With a pixel to spare, since the room is measured in rounded ones. */
const BORDERS = 5;
/** Rather than shrink further, the field scrolls at its natural size. */
const SMALLEST_CELL = 16;
/** A field of more cells than this keeps only those near the window in the page. */
const MOST_CELLS = 2500;
const BLOCK = 2;
const NO_ROOM = { width: 0, height: 0, left: 0, top: 0 };

export type Span = [from: number, to: number];

export interface WindowOnField {
  /** In whole pixels, which keeps the bevels sharp. */
  cell: number;
  columns: Span;
  rows: Span;
  scrolls: boolean;
}

/** Fits the cells to the room around the scrolling element. The second value is for its `scroll` event. */
export function useWindowOnField(
  scrollerRef: RefObject<HTMLElement | null>,
  { width, height }: Size,
  naturalCell: number,
): [WindowOnField, () => void] {
  const [measured, setMeasured] = useState<typeof NO_ROOM>();
  const isHuge = width * height > MOST_CELLS;

  const measure = useCallback(() => {
    const { parentElement: room, scrollLeft, scrollTop } = scrollerRef.current!;
    const [left, top] = isHuge ? [scrollLeft, scrollTop] : [0, 0];
    const next = { width: room!.clientWidth, height: room!.clientHeight, left, top };
    // A hidden field has no size, and comes back as it was.
    setMeasured((before) => (before && (next.width === 0 || same(before, next)) ? before : next));
  }, [scrollerRef, isHuge]);

  useLayoutEffect(() => {
    measure();
    return observeSize([scrollerRef.current!.parentElement!], measure);
  }, [scrollerRef, measure]);

  const view = measured ?? NO_ROOM;
  const fitting = Math.floor(Math.min((view.width - BORDERS) / width, (view.height - BORDERS) / height));
  const scrolls = fitting < SMALLEST_CELL;
  const cell = scrolls ? naturalCell : fitting;
  const span = (offset: number, room: number, cells: number): Span => {
    // Cells that are there before their size is known would be laid out twice.
    if (!measured) return [0, 0];
    if (!isHuge) return [0, cells];
    const block = (pixels: number): number => Math.floor(pixels / cell / BLOCK) * BLOCK;
    return [Math.max(0, block(offset) - BLOCK), Math.min(cells, block(offset + room) + 2 * BLOCK)];
  };
  const [columns, rows] = [span(view.left, view.width, width), span(view.top, view.height, height)];
  return [{ cell, columns, rows, scrolls }, measure];
}
