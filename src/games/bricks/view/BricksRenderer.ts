import {
  Brush,
  Layer,
  lerp,
  oval,
  placeOfBall,
  type Picture,
  type Point,
  type Renderer,
} from '../../../engine/index.ts';
import { isCharged } from '../domain/damage.ts';
import { BALL_SIZE, CAPSULE, FIELD, FRAME, HZ, PADDLE } from '../domain/field.ts';
import { CANNON_INSET, CAPSULE_SPEED, DURATIONS, SHOT_SPEED } from '../domain/powers.ts';
import { paddleBox, TIMED_POWERS, type BricksBall, type Event, type State } from '../domain/state.ts';
import type { BricksTypes } from '../presenter.ts';
import type { Art } from './art.ts';
import { Effects, SPARK, write, zigzag } from './Effects.ts';
import { INK, POWER_RAMPS } from './palette.ts';
import { changedAreas, paintScenery, SHADOW, WHOLE_FIELD } from './scenery.ts';
import { Stamp } from './Stamp.ts';

type Shown = Picture<BricksTypes>;

/** In milliseconds. */
const FRAME_TIME = 90;
const RECOIL_TIME = 140;
/** A player who has not served after this many ticks is told how to. */
const HINT_AFTER = HZ;

export class BricksRenderer implements Renderer<BricksTypes> {
  private readonly art: Art;
  private readonly effects: Effects;
  private readonly scenery = new Layer();
  private paintedRows: readonly string[] = [];
  private matchesShown = 0;
  private time = 0;
  private returnedAt = -Infinity;

  constructor(art: Art) {
    this.art = art;
    this.effects = new Effects(art);
  }

  show(event: Event, state: State): void {
    if (event.type === 'return') this.returnedAt = this.time;
    this.effects.show(event, state);
  }

  reset(): void {
    this.effects.clear();
    this.matchesShown++;
  }

  draw(context: CanvasRenderingContext2D, picture: Shown): void {
    const { state, scale, alpha, calm, scene, t } = picture;
    this.time += picture.elapsed;
    const frame = calm ? 0 : this.time / FRAME_TIME;
    const stamp = new Stamp(context, this.art.spritesAt(scale), scale);
    const brush = new Brush(context, INK);

    this.drawScenery(context, picture);
    drawTimers(stamp, state);
    for (const { x, y } of state.shots) stamp.put('shot', { x, y: y + (1 - alpha) * SHOT_SPEED }, frame);
    for (const { x, y, power } of state.capsules) {
      const at = { x, y: y - (1 - alpha) * CAPSULE_SPEED };
      drawBarShadow(brush, at, CAPSULE.width, CAPSULE.height);
      stamp.put(`capsule-${power}`, at, frame);
    }
    if (state.respite === 0) this.drawPaddle(stamp, brush, picture, frame);
    this.effects.draw(context, picture);
    for (const ball of state.balls) this.drawBall(stamp, brush, ball, picture, frame);
    if (scene === 'playing' && state.balls.some(({ held }) => held?.isServe && held.ticks > HINT_AFTER)) {
      write(context, t('serve'), { x: FIELD.width / 2, y: PADDLE.top + 32 }, 15, '#fff');
    }
  }

  /** The wall is painted once a level; after that only the bricks that change are. */
  private drawScenery(
    context: CanvasRenderingContext2D,
    { state: { rows, levelNumber }, scale }: Shown,
  ): void {
    const paint = (layer: CanvasRenderingContext2D, area = WHOLE_FIELD): void =>
      paintScenery(new Stamp(layer, this.art.spritesAt(scale), scale), rows, levelNumber, area);
    this.scenery.prepare(context, `${this.matchesShown} ${levelNumber}`, (layer) => {
      paint(layer);
      this.paintedRows = rows;
    });
    for (const area of changedAreas(this.paintedRows, rows))
      this.scenery.retouch((layer) => paint(layer, area));
    this.paintedRows = rows;
    this.scenery.copyTo(context);
  }

  private drawPaddle(stamp: Stamp, brush: Brush, { state, alpha, calm }: Shown, frame: number): void {
    const { paddle, powers } = state;
    const { width } = paddleBox(state);
    const x = lerp(paddle.previous, paddle.position, alpha);
    const top = PADDLE.top + (calm ? 0 : 3 * Math.max(0, 1 - (this.time - this.returnedAt) / RECOIL_TIME));
    const middle = { x, y: top + PADDLE.height / 2 };
    const [left, right] = [x - width / 2 + CANNON_INSET, x + width / 2 - CANNON_INSET];

    drawBarShadow(brush, middle, width, PADDLE.height);
    if (powers.laser > 0) for (const end of [left, right]) stamp.put('cannon', { x: end, y: top - 2 }, frame);
    stamp.put(powers.wide > 0 ? 'paddle-wide' : 'paddle', middle, frame);
    if (powers.catch > 0) brush.limb(POWER_RAMPS.catch[0], 3, `M${left + 4} ${top + 1}H${right - 4}`);
    if (isCharged(state)) {
      const arc = zigzag({ x: left, y: top - 3 }, { x: right, y: top - 3 }, 8, calm ? 0 : 3.5);
      brush.line('rgb(90 190 255 / 45%)', 5, arc);
      brush.line(SPARK, 1.5, arc);
    }
  }

  private drawBall(stamp: Stamp, brush: Brush, ball: BricksBall, picture: Shown, frame: number): void {
    const at = placeOfBall(ball, picture.alpha);
    const isAlight = picture.state.powers.fire > 0;
    brush.fill(SHADOW.color, oval(at.x + 4, at.y + 4, BALL_SIZE / 2));
    if (ball.held) drawAim(brush, at, ball.heading);
    else if (isAlight && picture.elapsed > 0) this.effects.smoulder(at);
    stamp.put(isAlight ? 'fireball' : 'ball', at, frame);
  }
}

function drawBarShadow(brush: Brush, { x, y }: Point, width: number, height: number): void {
  const length = width - height;
  brush.line(SHADOW.color, height, `M${x - length / 2 + SHADOW.offset} ${y + SHADOW.offset}h${length}`);
}

function drawAim(brush: Brush, from: Point, heading: Point): void {
  for (let dot = 1; dot <= 5; dot++) {
    const [x, y] = [from.x + heading.x * 13 * dot, from.y + heading.y * 13 * dot];
    if (x > FRAME && x < FIELD.width - FRAME) brush.fill(SPARK, oval(x, y, 2.2 - 0.25 * dot));
  }
}

/** Along the bottom, each running power-up's capsule with a bar for the time that it has left. */
function drawTimers(stamp: Stamp, { powers }: State): void {
  TIMED_POWERS.filter((power) => powers[power] > 0).forEach((power, place) => {
    const bar = { x: FRAME + 44 + place * 92, y: FIELD.height - 15, width: 48, height: 6 };
    stamp.put(`capsule-${power}`, { x: bar.x - 18, y: bar.y + 3 });
    stamp.fill(INK, bar);
    stamp.fill(POWER_RAMPS[power][1], { ...bar, width: (bar.width * powers[power]) / DURATIONS[power] });
  });
}
