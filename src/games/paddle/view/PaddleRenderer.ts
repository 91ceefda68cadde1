import {
  Brush,
  clamp,
  Layer,
  lerp,
  oval,
  Particles,
  placeOfBall,
  type Picture,
  type Point,
  type Renderer,
  type Size,
} from '../../../engine/index.ts';
import { BALL_SIZE, COURT, PADDLE, paddleBox, SIDES, type State, type Side } from '../domain/court.ts';
import { SERVE_SPEED, type Event } from '../domain/game.ts';
import { isUpright } from '../camera.ts';
import type { PaddleTypes } from '../presenter.ts';
import { CHALK, INK, paintTable, rectangle, SHADOW, TEAM_COLORS, turnToCourt } from './table.ts';

/** In milliseconds. */
const TRAIL_LIFE = 170;
const RECOIL_TIME = 160;
const FLASH_TIME = 600;

const RADIUS = BALL_SIZE / 2;

export class PaddleRenderer implements Renderer<PaddleTypes> {
  private readonly table = new Layer();
  private readonly sparks = new Particles();
  private trail: (Point & { time: number })[] = [];
  private trailColor: string = CHALK;
  private time = 0;
  private returnedAt = [-Infinity, -Infinity];
  private lastPoint = { side: 0, time: -Infinity };

  show(event: Event, { rally }: State): void {
    if (event.type === 'serve') return;
    if (event.type === 'rail') {
      const direction = event.at.y < COURT.height / 2 ? Math.PI / 2 : -Math.PI / 2;
      this.sparks.burst({
        ...event.at,
        count: 6,
        colors: [CHALK],
        speed: 110,
        life: 260,
        size: 2,
        direction,
        spread: 2.6,
      });
      return;
    }
    const colors = TEAM_COLORS[event.side];
    const fan = { ...event.at, colors, direction: event.at.x < COURT.width / 2 ? 0 : Math.PI, spread: 2.4 };
    if (event.type === 'return') {
      this.returnedAt[event.side] = this.time;
      this.trailColor = colors[0];
      this.sparks.burst({ ...fan, count: 8 + Math.min(rally, 20), speed: 220, life: 340, size: 3 });
    } else {
      this.lastPoint = { side: event.side, time: this.time };
      this.forgetTrail();
      this.sparks.burst({ ...fan, colors: [...colors, CHALK], count: 70, speed: 360, life: 950, size: 5 });
    }
  }

  reset(): void {
    this.sparks.clear();
    this.forgetTrail();
    this.returnedAt.fill(-Infinity);
    this.lastPoint.time = -Infinity;
  }

  draw(context: CanvasRenderingContext2D, picture: Picture<PaddleTypes>): void {
    const { state, viewport, elapsed, calm, scene } = picture;
    this.time += elapsed;
    const points = state.players.map((player) => player.points);
    this.table.prepare(context, points.join(), (layer) => paintTable(layer, viewport, points));
    this.table.copyTo(context);

    turnToCourt(context, viewport);
    const brush = new Brush(context, INK);
    if (!calm) this.drawFlash(brush);
    if (scene !== 'over') this.drawBall(brush, picture);
    for (const side of SIDES) this.drawPaddle(brush, side, picture);
    this.sparks.draw(context, picture);
  }

  private forgetTrail(): void {
    this.trail = [];
    this.trailColor = CHALK;
  }

  /** The goal that has been hit lights up in the scorer's colour. */
  private drawFlash(brush: Brush): void {
    const { side, time } = this.lastPoint;
    const strength = 1 - (this.time - time) / FLASH_TIME;
    if (strength <= 0) return;
    brush.context.globalAlpha = 0.7 * strength;
    brush.fill(
      TEAM_COLORS[side]![1],
      rectangle(side === 0 ? COURT.width - 30 : 0, 16, 30, COURT.height - 32),
    );
    brush.context.globalAlpha = 1;
  }

  private drawBall(brush: Brush, { state, alpha, viewport, elapsed, calm }: Picture<PaddleTypes>): void {
    const { x, y } = placeOfBall(state.ball, alpha);
    if (elapsed > 0)
      this.trail = [
        ...this.trail.filter(({ time }) => this.time - time < TRAIL_LIFE),
        { x, y, time: this.time },
      ];
    if (state.serveIn > 0) drawServe(brush, state);
    else if (!calm) this.drawTrail(brush, state.speed);

    const away = awayFromLight(viewport);
    brush.fill(SHADOW, oval(x + 3 * away.x, y + 3 * away.y, RADIUS));
    brush.solid('#b4c6d4', oval(x, y, RADIUS));
    brush.fill('#fff', oval(x - 0.9 * away.x, y - 0.9 * away.y, RADIUS - 1.4));
  }

  /** Ever shorter and wider strokes add up to a tail that tapers and fades. It gets stronger with speed. */
  private drawTrail(brush: Brush, speed: number): void {
    const strokes = 4;
    brush.context.globalAlpha = clamp((0.14 * speed) / SERVE_SPEED, 0, 0.36);
    for (let stroke = 0; stroke < strokes; stroke++) {
      const part = this.trail.slice(Math.floor((this.trail.length * stroke) / strokes));
      const path = part.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x} ${y}`).join('');
      brush.line(this.trailColor, (BALL_SIZE * (stroke + 1)) / strokes, path);
    }
    brush.context.globalAlpha = 1;
  }

  private drawPaddle(brush: Brush, side: Side, { state, alpha, viewport, calm }: Picture<PaddleTypes>): void {
    const { previous, position } = state.players[side].paddle;
    const recoil = calm ? 0 : Math.max(0, 1 - (this.time - this.returnedAt[side]!) / RECOIL_TIME);
    const box = paddleBox(side, lerp(previous, position, alpha));
    const x = box.x + PADDLE.width / 2 + (side === 0 ? -5 : 5) * recoil;
    const away = awayFromLight(viewport);
    const [light, color, dark] = TEAM_COLORS[side];
    const bar = (shift: number): string =>
      `M${x + shift * away.x} ${box.y + PADDLE.width / 2 + shift * away.y}v${PADDLE.height - PADDLE.width}`;

    brush.line(SHADOW, PADDLE.width, bar(4));
    brush.limb(dark, PADDLE.width, bar(0));
    brush.line(light, PADDLE.width - 2.5, bar(-1));
    brush.line(recoil > 0.5 ? light : color, PADDLE.width - 4.5, bar(0));
    for (const groove of [-5, 0, 5])
      brush.line(dark, 1.2, `M${x - 2} ${box.y + PADDLE.height / 2 + groove}h4`);
  }
}

/** The light comes from the screen's top left, also when the court is turned. */
function awayFromLight(viewport: Size): Point {
  return { x: isUpright(viewport) ? -1 : 1, y: 1 };
}

/** A ring closes in on the waiting ball, and arrows show where it will go. */
function drawServe(brush: Brush, { ball, serveIn }: State): void {
  const { context } = brush;
  context.save();
  context.translate(ball.x, ball.y);
  context.rotate(Math.atan2(ball.heading.y, ball.heading.x));
  brush.line(CHALK, 1.5, oval(0, 0, RADIUS + serveIn / 3.6));
  brush.line(CHALK, 3, 'M18-6l6 6-6 6M29-6l6 6-6 6');
  context.restore();
}
