import { useEffect, useRef, type ReactNode } from 'react';
import { isBuildingKind, PLAYER, type Kind } from '../domain/index.ts';
import { figures, HEADINGS } from './art/figures.ts';

const PIXELS = 80;
const SOUTH_WEST = HEADINGS * 0.375;

export function Portrait({ kind }: { kind: Kind }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // Hosts test their pages in jsdom, which cannot paint.
    if (typeof CanvasRenderingContext2D === 'undefined') return;
    const pen = canvas.current!.getContext('2d')!;
    const { body, top } = figures[PLAYER]![kind];
    const { x, y, width, height } = body(SOUTH_WEST).box;
    const scale = PIXELS / (Math.max(width, height) + (isBuildingKind(kind) ? 6 : 2));
    pen.resetTransform();
    pen.clearRect(0, 0, PIXELS, PIXELS);
    pen.setTransform(
      scale,
      0,
      0,
      scale,
      PIXELS / 2 - (x + width / 2) * scale,
      PIXELS / 2 - (y + height / 2) * scale,
    );
    for (const stamp of [body, top]) stamp?.(SOUTH_WEST).paint(pen);
  }, [kind]);
  return <canvas ref={canvas} className="cde-sands-portrait" width={PIXELS} height={PIXELS} aria-hidden />;
}
