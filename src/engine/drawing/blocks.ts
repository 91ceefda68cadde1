import { Brush } from './shapes.ts';
import type { SpritePainting } from './sprites.ts';
import { SIDES } from './TileView.ts';

export interface BlockColors {
  face: string;
  light: string;
  shade: string;
  ink: string;
}

const BEVEL = 2.2;

/**
 * The sixteen frames that `TileView.ground` needs: bevelled on the open sides and rounded where two of
 * those meet. `cover` paints what lies on an open top, such as grass.
 */
export function blockPainting(
  tile: number,
  radius: number,
  { face, light, shade, ink }: BlockColors,
  cover: (brush: Brush) => void,
): SpritePainting {
  return {
    width: tile,
    height: tile,
    frames: 16,
    paint(context, open) {
      // A closed side lies a tile further out, where its bevel and its corners are not seen.
      const margin = (side: number): number => (open & side ? 0 : tile);
      const [x, y] = [-margin(SIDES.left), -margin(SIDES.top)];
      const [width, height] = [tile - x + margin(SIDES.right), tile - y + margin(SIDES.bottom)];
      const slab = (color: string, near: number, far: number): Path2D => {
        const path = new Path2D();
        path.roundRect(x + near, y + near, width - near - far, height - near - far, radius);
        context.fillStyle = color;
        context.fill(path);
        return path;
      };
      const outline = slab(shade, 0, 0);
      context.clip(outline);
      slab(light, 0, BEVEL);
      slab(face, BEVEL, BEVEL);
      if (open & SIDES.top) cover(new Brush(context, ink));
      context.strokeStyle = ink;
      context.lineWidth = 1.2;
      context.stroke(outline);
    },
  };
}
