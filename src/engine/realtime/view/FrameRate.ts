import type { Translate } from '../../../i18n/index.ts';

const WINDOW = 500;

/** Counts pictures and paints the rate in the canvas's corner, where it costs no React render. */
export class FrameRate {
  private since = performance.now();
  private frames = 0;
  private rate = 0;

  draw(context: CanvasRenderingContext2D, pixelRatio: number, t: Translate): void {
    const now = performance.now();
    this.frames++;
    if (now - this.since >= WINDOW) {
      this.rate = Math.round((1000 * this.frames) / (now - this.since));
      [this.since, this.frames] = [now, 0];
    }
    const text = t('frameRate', { rate: this.rate });
    context.save();
    context.scale(pixelRatio, pixelRatio);
    context.font = '12px monospace';
    context.fillStyle = '#000';
    context.fillRect(0, 0, context.measureText(text).width + 10, 20);
    context.fillStyle = '#fff';
    context.fillText(text, 5, 14);
    context.restore();
  }
}
