type Paint = (layer: CanvasRenderingContext2D) => void;

/** A picture as large as the canvas that is painted once and copied for each frame. */
export class Layer {
  private readonly context = document.createElement('canvas').getContext('2d', { alpha: false })!;
  private painted: string | undefined;

  /** Paints it, in the canvas's coordinates, if `key` or the canvas's size is new. */
  prepare(target: CanvasRenderingContext2D, key: string, paint: Paint): void {
    const { width, height } = target.canvas;
    const wanted = `${width} ${height} ${key}`;
    if (wanted === this.painted) return;
    this.painted = wanted;
    Object.assign(this.context.canvas, { width, height });
    this.context.setTransform(target.getTransform());
    this.retouch(paint);
  }

  /** Paints over what is there. */
  retouch(paint: Paint): void {
    this.context.save();
    paint(this.context);
    this.context.restore();
  }

  copyTo(target: CanvasRenderingContext2D): void {
    target.save();
    target.resetTransform();
    target.drawImage(this.context.canvas, 0, 0);
    target.restore();
  }
}
