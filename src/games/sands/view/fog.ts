import { clamp, lerp, type Box } from '../../../engine/index.ts';
import { cellAt, Fog, fogAt, type State } from '../domain/index.ts';
import { createRaster, NIGHT, toPixel, toRgb } from './art/colors.ts';
import { smooth } from './art/ground.ts';
import { UNIT, type Pen, type Stamp, type Stamps } from './Stamps.ts';

// Fog is laid in squares between the middles of four cells. A square's frame is their fog as four digits to base 3.

const DIM = 0.36;
const DIGITS = [1, 3, 9, 27];
const ALL_ALIKE = 40;
const FILLS = { [Fog.unexplored]: NIGHT, [Fog.remembered]: `rgb(${toRgb(NIGHT).join(' ')} / ${DIM})` };

const edge: Stamp = (frame) => ({
  box: { x: 0, y: 0, width: UNIT, height: UNIT },
  paint(pen) {
    const side = pen.canvas.width;
    const { image, pixels } = createRaster(side, side);
    const corners = DIGITS.map((digit) => Math.floor(frame / digit) % 3);
    const shades = Array.from({ length: 256 }, (_, alpha) => toPixel(toRgb(NIGHT), alpha));
    pixels.forEach((_, index) => {
      const [across, down] = [((index % side) + 0.5) / side, (Math.floor(index / side) + 0.5) / side];
      const cover = (most: number): number => {
        const share = (corner: number): number => Number(corners[corner]! <= most);
        return smooth(lerp(lerp(share(0), share(1), across), lerp(share(2), share(3), across), down));
      };
      pixels[index] = shades[Math.round(255 * lerp(DIM * cover(Fog.remembered), 1, cover(Fog.unexplored)))]!;
    });
    pen.putImageData(image, 0, 0);
  },
});

export function drawFog(pen: Pen, stamps: Stamps, state: State, view: Box): void {
  if (state.spectating) return;
  const { cell } = stamps;
  const fog = (x: number, y: number): number =>
    fogAt(state, cellAt(state, clamp(x, 0, state.width - 1), clamp(y, 0, state.height - 1)));
  const frameAt = (x: number, y: number): number =>
    fog(x, y) + 3 * fog(x + 1, y) + 9 * fog(x, y + 1) + 27 * fog(x + 1, y + 1);
  const right = view.x + view.width;
  for (let y = Math.floor(view.y) - 1; y < view.y + view.height; y++) {
    for (let x = Math.floor(view.x) - 1, run = 1; x < right; x += run, run = 1) {
      const frame = frameAt(x, y);
      if (frame % ALL_ALIKE !== 0) stamps.put(pen, edge, frame, x + 0.5, y + 0.5);
      else if (frame !== Fog.inSight * ALL_ALIKE) {
        while (x + run < right && frameAt(x + run, y) === frame) run++;
        pen.fillStyle = FILLS[frame === 0 ? Fog.unexplored : Fog.remembered];
        pen.fillRect(Math.round((x + 0.5) * cell), Math.round((y + 0.5) * cell), run * cell, cell);
      }
    }
  }
}

/** Hides what chunks and fog have painted beyond the map. */
export function drawVoid(pen: Pen, cell: number, state: State, view: Box): void {
  const far = Math.ceil(Math.max(view.width, view.height) + 2) * cell;
  const [width, height] = [state.width * cell, state.height * cell];
  pen.fillStyle = NIGHT;
  pen.fillRect(-far, -far, width + 2 * far, far);
  pen.fillRect(-far, height, width + 2 * far, far);
  pen.fillRect(-far, 0, far, height);
  pen.fillRect(width, 0, far, height);
}
