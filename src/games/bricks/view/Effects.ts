import { Brush, clamp, lerp, Particles, type Picture, type Point } from '../../../engine/index.ts';
import { BRICK, FIELD, PADDLE } from '../domain/field.ts';
import type { Event, State } from '../domain/state.ts';
import type { BricksTypes } from '../presenter.ts';
import type { Art } from './art.ts';
import { BRASS, BRICK_RAMPS, INK, POWER_RAMPS, STEEL } from './palette.ts';

export const SPARK = '#bdf4ff';
const UP = -Math.PI / 2;

/** Something that is painted for a while. `left` falls from 1 to 0. */
interface Flourish {
  age: number;
  life: number;
  paint(brush: Brush, left: number, picture: Picture<BricksTypes>): void;
}

/** Debris, flashes, lightning and floating words: all that shows an event and changes nothing. */
export class Effects {
  private readonly art: Art;
  private readonly particles = new Particles();
  private flourishes: Flourish[] = [];

  constructor(art: Art) {
    this.art = art;
  }

  show(event: Event, state: State): void {
    switch (event.type) {
      case 'break': {
        const colors = this.art.debrisOf(event.symbol);
        this.particles.burst({
          ...event.at,
          colors,
          count: 10,
          speed: 150,
          life: 650,
          size: 4,
          gravity: 620,
        });
        this.flash(event.at);
        return this.float(event.at, 10, colors[0]!, () => String(event.points), 500);
      }
      case 'crack':
      case 'clang':
        this.flash(event.at);
        return this.sparkle(event.at, event.type === 'crack' ? STEEL : BRASS, 5);
      case 'return':
        return this.particles.burst({
          ...event.at,
          colors: [SPARK],
          count: 6,
          speed: 130,
          life: 240,
          size: 2,
          direction: UP,
          spread: 2.6,
        });
      case 'bounce':
        return this.sparkle(event.at, STEEL, 3);
      case 'recall':
      case 'ball-lost':
        return this.sparkle(event.at, [SPARK], 14);
      case 'power': {
        const colors = POWER_RAMPS[event.power];
        const at = { x: clamp(event.at.x, 80, FIELD.width - 80), y: event.at.y - 22 };
        this.sparkle(event.at, colors, 22);
        return this.float(at, 16, colors[0], ({ t }) => t(`power.${event.power}`), 1200);
      }
      case 'lightning':
        return this.strike({ x: state.paddle.position, y: PADDLE.top }, event.at);
      case 'life-lost':
        return this.particles.burst({
          ...event.at,
          colors: [...STEEL, ...BRICK_RAMPS[1]!],
          count: 60,
          speed: 300,
          life: 900,
          size: 5,
          gravity: 500,
          direction: UP,
          spread: 3.4,
        });
      case 'level-done':
        return this.celebrate();
      default:
    }
  }

  /** Leaves a fireball's trail. */
  smoulder(at: Point): void {
    this.particles.burst({
      ...at,
      colors: POWER_RAMPS.fire,
      count: 2,
      speed: 30,
      life: 280,
      size: 5,
      gravity: -120,
    });
  }

  draw(context: CanvasRenderingContext2D, picture: Picture<BricksTypes>): void {
    const brush = new Brush(context, INK);
    this.particles.draw(context, picture);
    this.flourishes = this.flourishes.filter((flourish) => (flourish.age += picture.elapsed) < flourish.life);
    for (const flourish of this.flourishes) {
      const left = 1 - flourish.age / flourish.life;
      context.globalAlpha = Math.min(1, 2 * left);
      flourish.paint(brush, left, picture);
    }
    context.globalAlpha = 1;
  }

  clear(): void {
    this.particles.clear();
    this.flourishes = [];
  }

  private add(life: number, paint: Flourish['paint']): void {
    this.flourishes.push({ age: 0, life, paint });
  }

  private sparkle(at: Point, colors: readonly string[], count: number): void {
    this.particles.burst({ ...at, colors, count, speed: 90 + 5 * count, life: 380, size: 2.5 });
  }

  private flash({ x, y }: Point): void {
    this.add(130, ({ context }, _left, { calm }) => {
      context.fillStyle = 'rgb(255 255 255 / 75%)';
      if (!calm) context.fillRect(x - BRICK.width / 2, y - BRICK.height / 2, BRICK.width, BRICK.height);
    });
  }

  private float(
    at: Point,
    size: number,
    color: string,
    words: (picture: Picture<BricksTypes>) => string,
    life: number,
  ): void {
    this.add(life, ({ context }, left, picture) => {
      const rise = picture.calm ? 0 : (1 - left) * 1.5 * size;
      write(context, words(picture), { x: at.x, y: at.y - rise }, size, color);
    });
  }

  private strike(from: Point, to: Point): void {
    const path = zigzag(from, to, 14, 16);
    this.add(380, (brush) => {
      brush.line('rgb(90 190 255 / 45%)', 7, path);
      brush.line('#fff', 2, path);
    });
    this.sparkle(to, [SPARK, '#fff'], 20);
  }

  private celebrate(): void {
    const colors = BRICK_RAMPS.slice(1, 9).map(([, face]) => face);
    for (const share of [0.2, 0.5, 0.8]) {
      this.particles.burst({
        x: share * FIELD.width,
        y: FIELD.height,
        colors,
        count: 48,
        speed: 720,
        life: 1100,
        size: 5,
        gravity: 600,
        direction: UP,
        spread: 0.9,
      });
    }
  }
}

/** The path of a spark between two points. */
export function zigzag(from: Point, to: Point, steps: number, swing: number): string {
  const corners = Array.from({ length: steps + 1 }, (_, step) => {
    const stray = (): number => (step % steps === 0 ? 0 : (Math.random() * 2 - 1) * swing);
    return `${lerp(from.x, to.x, step / steps) + stray()} ${lerp(from.y, to.y, step / steps) + stray()}`;
  });
  return `M${corners.join('L')}`;
}

export function write(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Point,
  size: number,
  color: string,
): void {
  context.font = `bold ${size}px Arimo, Helvetica, Arial, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = INK;
  context.fillText(text, x + 1, y + 1);
  context.fillStyle = color;
  context.fillText(text, x, y);
}
