import { Brush, figuresIn, oval, type SpritePainting } from '../../../engine/index.ts';

export const INK = '#2a1c2e';
const FUR = '#f7862b';
const CREAM = '#fff4de';
const PAW = '#5a3230';
const SCARF = '#19b5a5';
const GOLD = '#ffd23d';
const RED = '#e8413c';
const STEEL = '#dfe6f2';
const STEEL_SHADE = '#8e9bb8';

export const figure = figuresIn(INK);

interface Stance {
  /** How far the near foot is ahead, and the far foot behind. */
  stride: number;
  /** How far each foot is off the ground. */
  lift: [near: number, far: number];
  bob: number;
  /** The tail's angle; above zero it is raised. */
  tail: number;
  eyes?: 'shut';
}

/** The soles are this far below the middle of the hero's sprite. */
export const SOLES = 10;

function paintFox(brush: Brush, { stride, lift, bob, tail, eyes }: Stance): void {
  const { context } = brush;
  const leg = (hip: number, foot: number, raised: number): void =>
    brush.limb(PAW, 1.7, `M${hip} ${6 + bob}L${hip + foot} ${8.7 - raised}h.8`);
  leg(0.8, -stride, lift[1]);

  context.save();
  context.translate(-2, 5 + bob);
  context.rotate(tail);
  brush.solid(FUR, 'M0-.6Q-3.5-4.4-8.6-2.4Q-7 3 0 1.2z');
  brush.fill(CREAM, 'M-8.6-2.4Q-7.2-3-5.6-3l.6 1.2l-1 .6l.8 1l-.6.9Q-7.8-.4-8.6-2.4z');
  context.restore();

  leg(-1, stride, lift[0]);
  context.translate(0, bob);
  brush.solid(FUR, oval(0, 4, 3.1, 3.3));
  brush.fill(CREAM, oval(1.3, 4.4, 1.6, 2.4));
  brush.limb(FUR, 1.2, `M-.6 3.2l${-stride * 0.6} 1.8`);
  brush.solid(SCARF, `M-2 1l-4.4 ${-0.6 - tail * 2}l.8 1.4l-.6 1.2z`);
  brush.limb(SCARF, 1.5, 'M-2.2 1.2Q.5 2.4 3 1.2');

  brush.solid('#d9601a', 'M1-5.4L3.6-9.4Q4.8-7 4.2-4z');
  brush.solid(FUR, 'M-3.4-3.8Q-4-7-2.8-9.6L.4-6.1Q4.2-6.4 5-3Q6-2.2 7.4-2Q6.6.8 1 .9Q-2.6.9-4.6-1.2l1-.6z');
  brush.fill(PAW, 'M-2.5-5L-2.4-7.9L-.7-5.9z');
  brush.fill(CREAM, 'M-3.8-.6Q-1-2.6 1.6-1.6Q4-1 7.3-1.8Q6.6.8 1 .9Q-2 .9-3.8-.6z');
  brush.line('#ffb866', 0.6, 'M.2-5.2Q2-5.6 3-5');
  brush.fill(INK, oval(7, -2, 0.9, 0.75));
  brush.line(INK, 0.35, 'M3.2-.6q1 .6 2 .1');
  if (eyes) return brush.line(INK, 0.55, 'M1.6-3.9l1.7.8l-1.7.8');
  brush.fill(INK, oval(2.6, -3.1, 0.8, 1.15));
  brush.fill('#ffffff', oval(2.4, -3.6, 0.33));
}

function paintBeetle(brush: Brush, step: number): void {
  for (const [index, x] of [-4.5, -1.5, 1.5].entries()) {
    brush.line(INK, 1, `M${x} 2l${index === 1 ? -step : step} 2.5h.7`);
  }
  brush.line(INK, 0.5, 'M5-1.5q.2-2.6 2.2-3');
  brush.solid('#4a3560', oval(4.4, 0.8, 2.7, 2.4));
  brush.solid('#8f4be0', 'M-7 2.4Q-7-4.8-1.6-4.8T3.4 2.4z');
  brush.fill('#6931b3', 'M-7 2.4Q0 1.6 2.2-2.4Q3.4-.4 3.4 2.4z');
  brush.line('#d3b0ff', 0.8, 'M-5.2-1Q-4.4-3.4-2-3.6');
  brush.fill(GOLD, oval(-2.6, -0.4, 0.9) + oval(0.3, -1.8, 0.7) + oval(0.9, 0.8, 0.6));
  brush.fill('#ffffff', oval(5.2, 0.4, 1.1));
  brush.fill(INK, oval(5.6, 0.5, 0.55));
  brush.line(INK, 0.6, 'M4-1l2.4.8');
}

function paintWasp(brush: Brush, beat: number, dazed: boolean): void {
  brush.solid(STEEL, 'M-5.5.4l-3 1.4l3 .6z');
  brush.solid('#e6f7ff', `M0-2Q${-7 - beat} ${beat - 5} ${-3.4 - beat} ${beat - 7}Q.4 ${beat - 7} 0-2z`);
  brush.solid(GOLD, oval(-1.4, 0.8, 4.8, 3.7));
  brush.line(INK, 1.2, 'M-3.7-1.9q-1 2.7 0 5.4M-.8-2.4q-1 3.2 0 6.4');
  brush.solid('#ffffff', `M1-2Q${-3 - beat} ${beat - 6} ${0.6 - beat} ${beat - 7.4}Q3.4 ${beat - 6} 1-2z`);
  brush.solid(GOLD, oval(4, 0, 2.9));
  brush.line(INK, 0.5, 'M4.6-2.8q.4-2 2.2-2');
  if (dazed) return brush.line(INK, 0.5, 'M3.8-1.2l2 2m0-2l-2 2');
  brush.fill('#ffffff', oval(4.9, -0.1, 1.3));
  brush.fill(INK, oval(5.3, 0, 0.7));
  brush.line(INK, 0.6, 'M3.5-1.7l2.8.9');
}

function paintSpikes(brush: Brush): void {
  for (const x of [-5, 0, 5]) {
    brush.solid(STEEL, `M${x - 2.2} 8L${x} -.6L${x + 2.2} 8z`);
    brush.fill(STEEL_SHADE, `M${x + 0.2} 8L${x} -.6L${x + 2.2} 8z`);
  }
}

/** Each frame is followed by its mirror image; see `facingFrame`. */
function facingBothWays(
  side: number,
  frames: number,
  paint: (brush: Brush, frame: number) => void,
): SpritePainting {
  return figure(side, 2 * frames, (brush, frame) => {
    if (frame % 2 === 1) brush.context.scale(-1, 1);
    paint(brush, Math.floor(frame / 2));
  });
}

export function facingFrame(facing: number, frame: number): number {
  return 2 * Math.floor(frame) + (facing < 0 ? 1 : 0);
}

function fox(frames: number, stance: (turn: number, frame: number) => Stance): SpritePainting {
  return facingBothWays(24, frames, (brush, frame) =>
    paintFox(brush, stance((frame / frames) * 2 * Math.PI, frame)),
  );
}

export const FIGURES = {
  standing: fox(6, (turn) => ({
    stride: -0.4,
    lift: [0, 0],
    bob: Math.sin(turn) * 0.2,
    tail: 0.4 + Math.sin(turn) * 0.15,
  })),
  running: fox(6, (turn) => ({
    stride: Math.sin(turn) * 3.2,
    lift: [Math.max(0, Math.cos(turn)) * 1.8, Math.max(0, -Math.cos(turn)) * 1.8],
    bob: -Math.abs(Math.sin(turn)) * 0.8,
    tail: Math.cos(turn) * 0.15,
  })),
  rising: fox(1, () => ({ stride: 2.8, lift: [2.2, 0], bob: -0.6, tail: -0.45 })),
  falling: fox(1, () => ({ stride: -2, lift: [0.6, 1], bob: -0.6, tail: 0.75 })),
  lost: fox(1, () => ({ stride: -3, lift: [2, 2], bob: 0, tail: 0.9, eyes: 'shut' })),
  beetle: facingBothWays(18, 4, (brush, frame) => paintBeetle(brush, [-1.1, 0, 1.1, 0][frame]!)),
  wasp: facingBothWays(20, 2, (brush, frame) => paintWasp(brush, frame * 2.4, false)),
  dazed: figure(20, 1, (brush) => {
    brush.context.scale(1, -1);
    paintWasp(brush, 2.4, true);
  }),
  spikes: figure(16, 1, paintSpikes),
  hangingSpikes: figure(16, 1, (brush) => {
    brush.context.scale(1, -1);
    paintSpikes(brush);
  }),
  coin: figure(12, 6, (brush, frame) => {
    const width = [4, 3.4, 2, 0.8, 2, 3.4][frame]!;
    brush.solid('#e0961c', oval(0, 0, width, 4.6));
    brush.fill(GOLD, oval(-width * 0.12, -0.35, width * 0.84, 4.1));
    brush.fill('#fff6c0', `M0-2.6L${width * 0.42} 0L0 2.6L${-width * 0.42} 0z`);
  }),
  spring: figure(24, 2, (brush, stretched) => {
    const coil = stretched ? 3.4 : 1.4;
    brush.limb(STEEL, 0.9, `M-4 7l8 ${-coil}l-8 ${-coil}l8 ${-coil}l-8 ${-coil}`);
    brush.solid(STEEL_SHADE, 'M-6 8v-1.4h12V8z');
    brush.limb(RED, 2.2, `M-5.6 ${6.4 - 4 * coil}h11.2`);
    brush.line('#ffa89a', 0.6, `M-5.4 ${5.8 - 4 * coil}h8`);
  }),
  pole: figure(48, 1, (brush) => {
    brush.limb(CREAM, 1, 'M0 7V-19');
    brush.solid(GOLD, oval(0, -20, 1.5));
    brush.solid(STEEL_SHADE, 'M-3.4 8l1-2.4h4.8l1 2.4z');
  }),
  /** At rest in frame 0, flying in the others. */
  flag: figure(26, 5, (brush, frame) => {
    const wave = Math.sin((frame * Math.PI) / 2) * 1.4;
    if (frame === 0) return brush.solid('#b5aebf', 'M1-3.5Q5-2 5.5 5Q3 3.5 1 3.5z');
    brush.solid(SCARF, `M1-3.5Q6 ${wave - 3} 11.5 ${-wave}Q6 ${wave + 3} 1 3.5z`);
    brush.fill(CREAM, oval(4, wave / 3, 1.3));
  }),
  platform: {
    width: 50,
    height: 18,
    paint(context) {
      const brush = new Brush(context, INK);
      brush.solid(STEEL_SHADE, 'M19 10h12l-3 6h-6z');
      brush.solid('#c98a2e', 'M1 5h48v4.5l-2 2H3l-2-2z');
      brush.fill(GOLD, 'M1 5h48v4H1z');
      brush.fill('#fff6c0', 'M1 5h48v1H1z');
      for (const x of [4, 9, 37, 42]) brush.fill(INK, `M${x + 2} 6h2.4l-2 3h-2.4z`);
      brush.solid(STEEL, oval(25, 9, 1.8));
    },
  } satisfies SpritePainting,
};
