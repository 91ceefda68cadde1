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

const CLEAR_NIGHT = toPixel(toRgb(NIGHT), 0);
const OPACITY_STEP = toPixel([0, 0, 0], 1);

function cornersOf(frame: number): number[] {
  return DIGITS.map((digit) => Math.floor(frame / digit) % 3);
}

function blend(corners: number[], across: number, down: number): number {
  return smooth(lerp(lerp(corners[0]!, corners[1]!, across), lerp(corners[2]!, corners[3]!, across), down));
}

const edge: Stamp = (frame) => ({
  box: { x: 0, y: 0, width: UNIT, height: UNIT },
  paint(pen) {
    const side = pen.canvas.width;
    const { image, pixels } = createRaster(side, side);
    const corners = cornersOf(frame);
    const sharesOf = (most: number): number[] => corners.map((fog) => Number(fog <= most));
    const [dimmed, hidden] = [sharesOf(Fog.remembered), sharesOf(Fog.unexplored)];
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const across = (x + 0.5) / side;
        const down = (y + 0.5) / side;
        const cover = lerp(DIM * blend(dimmed, across, down), 1, blend(hidden, across, down));
        pixels[y * side + x] = CLEAR_NIGHT + OPACITY_STEP * Math.round(255 * cover);
      }
    }
    pen.putImageData(image, 0, 0);
  },
});

/** Another frame could lay bare what is hidden, so a plain square stands in for one that has to wait. */
function drawEdge(pen: Pen, stamps: Stamps, frame: number, x: number, y: number): void {
  if (stamps.prepare(edge, frame) || stamps.has(edge, frame)) return stamps.put(pen, edge, frame, x, y);
  const { cell } = stamps;
  pen.fillStyle = FILLS[cornersOf(frame).includes(Fog.unexplored) ? Fog.unexplored : Fog.remembered];
  pen.fillRect(Math.round(x * cell), Math.round(y * cell), cell, cell);
}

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
      if (frame % ALL_ALIKE !== 0) drawEdge(pen, stamps, frame, x + 0.5, y + 0.5);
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
