import { figuresIn, oval, type Brush, type Direction, type SpritePainting } from '../../../engine/index.ts';
import { DIRECTIONS } from '../domain/level.ts';

export const INK = '#10203a';
const SUIT = '#ff8a2a';
const SUIT_SHADE = '#d9601a';
const GEAR = '#ffd83d';
const WHITE = '#f7fbff';
const SHARK = '#8194b0';
const SHARK_SHADE = '#5d6f90';
const STROKES = 6;

export const figure = figuresIn(INK);

/** A swimmer's sprite has a cycle of strokes for each heading. */
export function swimmingFrame(heading: Direction, stroke: number): number {
  return DIRECTIONS.indexOf(heading) * STROKES + (Math.floor(stroke) % STROKES);
}

/** `paint` draws the swimmer heading right; `sway` swings between -1 and 1. */
function swimmer(side: number, paint: (brush: Brush, sway: number) => void): SpritePainting {
  return figure(side, DIRECTIONS.length * STROKES, (brush, frame) => {
    const heading = DIRECTIONS[Math.floor(frame / STROKES)];
    if (heading === 'left') brush.context.scale(-1, 1);
    if (heading === 'up') brush.context.rotate(-Math.PI / 2);
    if (heading === 'down') brush.context.rotate(Math.PI / 2);
    paint(brush, Math.sin((frame / STROKES) * 2 * Math.PI));
  });
}

function paintShark(brush: Brush, sway: number): void {
  const tail = sway * 1.2;
  brush.solid(SHARK_SHADE, 'M1.5-3.2Q0-6.6-3.6-7.2Q-2.8-5-3.8-2.6z');
  brush.solid(
    SHARK,
    `M8.4 0Q6-3.8 0-3.8Q-5-3.4-8.4 ${tail - 1}l-3.4-3.8q.4 3.4 1.2 4.8q-.6 1.5-.8 3.4l3-2.4Q-4 4 1 3.9Q6.4 3.6 8.4 0z`,
  );
  brush.fill(WHITE, `M8 .7Q1 .2-7 ${1.4 + tail * 0.7}Q-3 3.9 1 3.9Q6 3.6 8 .7z`);
  brush.line('#b7c6dc', 0.7, 'M5.4-2Q1-3.6-4-2.2');
  brush.solid(SHARK_SHADE, `M.4 1.8Q-.4 5-3.4 ${5.8 + sway * 0.4}Q-2.4 4-2.6 2z`);
  brush.fill('#7c1d32', 'M7.5 1.2Q5 1.5 2.6 1Q3.8 3.4 6.2 2.7z');
  brush.fill(WHITE, 'M3.3 1l.6 1.1l.6-1l.6 1.1l.6-1.1l.6 1l.6-1z');
  brush.line(INK, 0.35, 'M1.3-1.4q-.5 1 0 2M.2-1.4q-.5 1 0 2M-.9-1.3q-.5.9 0 1.8');
  brush.fill(WHITE, oval(4.3, -0.9, 1));
  brush.fill(INK, oval(4.6, -0.8, 0.6));
  brush.line(INK, 0.55, 'M3.1-2.1l2.5.9');
}

function paintHead(brush: Brush, x: number, y: number): void {
  brush.solid(SUIT, oval(x, y, 3.1));
  brush.fill('#ffc27a', oval(x - 1, y - 1.8, 1.2, 0.6));
  brush.line(INK, 0.7, `M${x - 3} ${y - 0.2}h3`);
  brush.solid('#bdf3ff', oval(x + 1.4, y - 0.1, 2, 1.7));
  brush.fill(INK, oval(x + 1, y, 0.42, 0.65) + oval(x + 2.4, y, 0.42, 0.65));
  brush.solid(GEAR, oval(x + 1.5, y + 2.5, 0.9, 0.6));
}

function paintDiver(brush: Brush, sway: number): void {
  const leg = (color: string, kick: number): void => {
    const ankle = 1.6 + kick * 1.7;
    brush.solid(GEAR, `M-5.4 ${ankle - 0.6}l-3.8 ${kick - 1}l.5 1.6l-.5 1.6l3.8 ${-1 - kick}z`);
    brush.limb(color, 1.7, `M-1.5 1.5Q-3.5 ${2.2 + kick * 0.4} -5.2 ${ankle}`);
  };
  leg(SUIT_SHADE, -sway);
  leg(SUIT, sway);
  brush.limb('#dfe8f2', 2.4, 'M-2.6-1.9L.8-2.3');
  brush.line(WHITE, 0.6, 'M-2.6-2.5L.4-2.9');
  brush.limb(SUIT, 3.8, 'M-1 1.3L2.4.9');
  brush.line(INK, 0.7, 'M-1-3.2L-.5 3.2');
  brush.limb(SUIT_SHADE, 1.3, `M2 1.8Q2.8 4.4 ${5.2 + sway * 0.5} ${4.2 - sway * 0.4}`);
  paintHead(brush, 4.8, -1.2);
}

function paintBoat(brush: Brush, flutter: number): void {
  brush.limb('#c9a26b', 0.5, 'M-7.5-1V-12');
  brush.solid('#e8413c', `M-7.2-12q2.5 ${flutter} 5 0v3.6q-2.5 ${flutter} -5 0z`);
  brush.line(WHITE, 0.8, 'M-6.8-11.5l4.2 2.7');
  brush.solid('#e8413c', 'M-10.5-2H8L12-3.6Q10.5 3.4 5 4H-7.5Q-10 2.5-10.5-2z');
  brush.fill('#a82634', 'M-9.4 1.8H9.4Q7.8 3.7 5 4H-7.5Q-8.7 3.2-9.4 1.8z');
  brush.limb(WHITE, 1, 'M-10.5-2H7.5L11.6-3.4');
  brush.limb(WHITE, 0.9, oval(-3.5, 0.6, 1.5));
}

function paintPearl(brush: Brush, frame: number): void {
  brush.fill('#fff6c833', oval(0, 0, 7.5));
  brush.solid(
    '#f08bb4',
    'M-3 3.5Q-7.4-1-4.6-2.8Q-4.4-5.6-1.8-4.8Q0-6.8 1.8-4.8Q4.4-5.6 4.6-2.8Q7.4-1 3 3.5z',
  );
  brush.line('#c25a8e', 0.45, 'M-1.5 3L-4.4-2.6M-.5 3L-1.7-4.5M.5 3L1.7-4.5M1.5 3L4.4-2.6');
  brush.solid('#c9cdee', oval(0, 0.4, 2.9));
  brush.fill('#ffffff', oval(-0.45, -0.05, 2.3));
  brush.solid('#ffb3d0', 'M-5.4 2.6Q0 4 5.4 2.6Q4 5.8 0 5.8T-5.4 2.6z');
  const glint = [0, 0, 0, 0, 0, 2, 3.6, 2][frame]!;
  brush.fill(
    '#fffbd0',
    `M2 ${-2 - glint}Q2-2 ${2 + glint} -2Q2-2 2 ${glint - 2}Q2-2 ${2 - glint} -2Q2-2 2 ${-2 - glint}`,
  );
}

export const FIGURES = {
  shark: swimmer(26, paintShark),
  diver: swimmer(22, paintDiver),
  seated: figure(22, 1, (brush) => {
    brush.limb('#dfe8f2', 2.2, 'M-1.4-4v3');
    brush.limb(SUIT, 3.8, 'M1.5-3.4v3');
    paintHead(brush, 1.8, -7);
  }),
  boat: figure(28, 4, (brush, frame) => paintBoat(brush, [-1.2, 0, 1.2, 0][frame]!)),
  /** A boat below the surface floats in a pocket of air. */
  pocket: figure(32, 1, (brush) => {
    brush.fill('#d8f4ffb0', 'M-14 2a14 16 0 0 1 28 0z');
    brush.line(WHITE, 0.6, 'M-14 2a14 16 0 0 1 28 0z');
  }),
  pearl: figure(16, 8, paintPearl),
  signpost: swimmer(16, (brush, sway) => {
    brush.context.translate(sway * 0.7, 0);
    brush.solid('#ffb3d0', 'M1-4L5.6 0L1 4z');
    brush.solid(WHITE, oval(-2.6, 0, 2.2));
  }),
  seen: figure(16, 1, (brush) => {
    const cell = 'M-5-7.2H5q2.2 0 2.2 2.2V5q0 2.2-2.2 2.2H-5q-2.2 0-2.2-2.2V-5q0-2.2 2.2-2.2z';
    brush.fill('#ff2d3cc8', cell);
    brush.line('#ffd0c4', 0.6, cell);
  }),
};
