import { useEffect, useRef, type ReactNode } from 'react';
import { isBuildingKind, PLAYER, type Kind } from '../domain/index.ts';
import { figureOf, HEADINGS } from './art/figures.ts';

const PIXELS = 80;
const SOUTH_WEST = HEADINGS * 0.375;

function paint(canvas: HTMLCanvasElement, kind: Kind): void {
  const pen = canvas.getContext('2d')!;
  const { body, top } = figureOf(PLAYER, kind);
  const drawing = body(SOUTH_WEST);
  const { x, y, width, height } = drawing.box;
  const scale = PIXELS / (Math.max(width, height) + (isBuildingKind(kind) ? 6 : 2));
  const [left, above] = [PIXELS / 2 - (x + width / 2) * scale, PIXELS / 2 - (y + height / 2) * scale];
  pen.resetTransform();
  pen.clearRect(0, 0, PIXELS, PIXELS);
  pen.setTransform(scale, 0, 0, scale, left, above);
  drawing.paint(pen);
  top?.(SOUTH_WEST).paint(pen);
}

export function Portrait({ kind }: { kind: Kind }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // Hosts test their pages in jsdom, which cannot paint.
    if (typeof CanvasRenderingContext2D === 'undefined') return undefined;
    // Each in a task of its own, since a panel has ten.
    const timer = setTimeout(() => canvas.current && paint(canvas.current, kind));
    return () => clearTimeout(timer);
  }, [kind]);
  return <canvas ref={canvas} className="cde-sands-portrait" width={PIXELS} height={PIXELS} aria-hidden />;
}
