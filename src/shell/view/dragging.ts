import type { PointerEvent } from 'react';
import type { Box } from '../../engine/core/index.ts';
import { scaleOf, startDrag, type FrameEdge } from '../../theme/index.ts';
import type { Desk } from '../Desk.ts';
import { moved, pickedUp, resized, shownBox, snappedToEdges, zoneAt } from '../windows/geometry.ts';
import { findWindow, type AppWindow, type Zone } from '../windows/layout.ts';
import { put } from '../windows/manager.ts';
import { attachGauge, type Gauge } from './gauge.ts';

// A drag writes to the frame's style, and tells the store, and so React, only where it has ended.

export interface Grip {
  desk: Desk;
  window: AppWindow;
  frame: HTMLElement;
  workspace: HTMLElement;
}

export function showAt(frame: HTMLElement, box: Box): void {
  moveTo(frame, box);
  frame.style.width = `${box.width}px`;
  frame.style.height = `${box.height}px`;
}

/** Unlike `left` and `top`, a transform needs no layout. */
function moveTo(frame: HTMLElement, { x, y }: Box): void {
  frame.style.transform = `translate(${x}px, ${y}px)`;
}

/** Puts the frame back where the store has it by now, so that React goes on from what it knows. */
function letGo({ desk, window, frame }: Grip): void {
  const { layout, area } = desk.state;
  frame.style.willChange = '';
  showAt(frame, shownBox(findWindow(layout, window.id) ?? window, area));
}

export function dragTitle(down: PointerEvent<HTMLElement>, grip: Grip): void {
  if (down.button !== 0) return;
  const { desk, window, frame, workspace } = grip;
  const { area } = desk.state;
  const scale = scaleOf(workspace);
  const corner = workspace.getBoundingClientRect();
  const pointer = { x: (down.clientX - corner.x) / scale.x, y: (down.clientY - corner.y) / scale.y };
  const start = pickedUp(window, pointer, area);
  let box = start;
  let gauge: Gauge | undefined;
  let zone: Zone | undefined;

  function offer(next: Zone | undefined): void {
    if (next !== zone) workspace.dataset.zone = next ?? '';
    zone = next;
  }

  startDrag(down, {
    space: workspace,
    onStart() {
      showAt(frame, start);
      frame.style.willChange = 'transform';
      gauge = attachGauge(frame, 'move', start);
    },
    onMove(x, y) {
      box = moved(start, { x, y }, area);
      moveTo(frame, box);
      gauge!.show(box);
      offer(zoneAt({ x: pointer.x + x, y: pointer.y + y }, area));
    },
    onEnd(how) {
      gauge?.remove();
      letGo(grip);
      if (how === 'dropped' && zone) desk.changeWindow(window.id, { zone });
      else if (how === 'dropped') desk.command((layout) => put(layout, window.id, snappedToEdges(box, area)));
      offer(undefined);
    },
  });
}

export function dragEdge(down: PointerEvent<HTMLElement>, grip: Grip, edge: FrameEdge): void {
  if (down.button !== 0) return;
  const { desk, window, frame, workspace } = grip;
  const { area } = desk.state;
  const start = shownBox(window, area);
  let box = start;
  let gauge: Gauge | undefined;
  startDrag(down, {
    space: workspace,
    onStart() {
      gauge = attachGauge(frame, 'size', start);
    },
    onMove(x, y) {
      box = resized(start, edge, { x, y }, area);
      showAt(frame, box);
      gauge!.show(box);
    },
    onEnd(how) {
      gauge?.remove();
      letGo(grip);
      if (how === 'dropped') desk.command((layout) => put(layout, window.id, box));
    },
  });
}
