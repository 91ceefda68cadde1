import type { Size } from '../../../../engine/index.ts';
import { FACE_BOX, INDEX, type Face } from './face.ts';
import { USUAL_STROKE } from './shape.ts';

/** A card as a picture of so many device pixels. */
export function paintCard(
  { ink, index, shapes }: Face,
  { width, height }: Size,
  fontFamily: string,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d')!;
  pen.scale(width / FACE_BOX.width, height / FACE_BOX.height);
  pen.roundRect(0.5, 0.5, FACE_BOX.width - 1, FACE_BOX.height - 1, 6);
  pen.fillStyle = '#fff';
  pen.fill();
  pen.stroke();

  pen.translate(-FACE_BOX.x, -FACE_BOX.y);
  pen.font = `bold ${INDEX.size}px ${fontFamily}`;
  pen.fillStyle = ink;
  pen.fillText(index, INDEX.x, INDEX.y, INDEX.widest);
  pen.lineJoin = pen.lineCap = 'round';
  for (const { path, fill, stroke, strokeWidth = USUAL_STROKE, at } of shapes) {
    const outline = new Path2D(path);
    pen.save();
    if (at) pen.transform(at[2], 0, 0, at[3], at[0], at[1]);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: strokeWidth });
    if (fill !== 'none') pen.fill(outline);
    if (stroke !== 'none') pen.stroke(outline);
    pen.restore();
  }
  return canvas;
}
