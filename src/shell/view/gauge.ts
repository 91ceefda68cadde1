import type { Box } from '../../engine/core/index.ts';
import type { Adjustment } from '../Desk.ts';

/** In ems: room for two numbers of four digits and a sign. */
const SIZE = { width: 7, height: 1.3 };

/** In milliseconds. Painting on every move makes a drag a tenth dearer, and nobody reads that fast. */
const PAINT_INTERVAL = 80;

export function figuresOf(kind: Adjustment['kind'], { x, y, width, height }: Box): string {
  return kind === 'move' ? `(${x}, ${y})` : `${width} × ${height}`;
}

export interface Gauge {
  show(box: Box): void;
  remove(): void;
}

/** Tells a dragged window's place or size. It is painted, since changing a text would need a layout. */
export function attachGauge(frame: HTMLElement, kind: Adjustment['kind'], start: Box): Gauge {
  const canvas = frame.appendChild(document.createElement('canvas'));
  canvas.className = 'cde-readout cde-raised cde-set-2';
  canvas.style.cssText = `box-sizing: content-box; width: ${SIZE.width}em; height: ${SIZE.height}em`;
  const { color, fontFamily, fontSize } = getComputedStyle(canvas);
  const em = Number.parseFloat(fontSize) * devicePixelRatio;
  const [width, height] = [Math.round(SIZE.width * em), Math.round(SIZE.height * em)];
  const context = Object.assign(canvas, { width, height }).getContext('2d')!;
  Object.assign(context, { font: `bold ${em}px ${fontFamily}`, fillStyle: color, textAlign: 'center' });
  let latest = start;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function paint(): void {
    timer = undefined;
    context.clearRect(0, 0, width, height);
    context.fillText(figuresOf(kind, latest), width / 2, em);
  }

  paint();
  return {
    show(box) {
      latest = box;
      timer ??= setTimeout(paint, PAINT_INTERVAL);
    },
    remove() {
      clearTimeout(timer);
      canvas.remove();
    },
  };
}
