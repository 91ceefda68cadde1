import type { Point } from '../../../engine/core/index.ts';
import {
  atScale,
  ease,
  paintSprites,
  Particles,
  speckle,
  TileView,
  type Picture,
  type Renderer,
  type SpriteSheet,
} from '../../../engine/index.ts';
import { cornerFor, glidingSharks, middleOfCell, signpost, TILE } from '../camera.ts';
import { PEARL, type Level } from '../domain/level.ts';
import type { Event, State } from '../domain/game.ts';
import { cellsSeenBy, isBoat } from '../domain/sharks.ts';
import type { DiverTypes } from '../presenter.ts';
import { drawRock, drawWater, SURFACE } from './cave.ts';
import { FIGURES, swimmingFrame } from './figures.ts';
import { sceneryOf, watersOf, type SceneryName, type Waters } from './scenery.ts';

type Figures = SpriteSheet<keyof typeof FIGURES>;

/** What the picture keeps for one level. */
interface Shown {
  level: Level;
  diver: Point;
  focus: Point;
  waters: Waters;
  scenery: (scale: number) => SpriteSheet<SceneryName>;
}

// Half-lives in milliseconds. The diver is all but there before the next press can come.
const SWIM_LAG = 28;
const CAMERA_LAG = 160;
const FLASH_FADE = 110;

const BURSTS = {
  swam: { count: 2, colors: ['#ffffff90'], speed: 9, life: 650, size: 1.6, gravity: -40, round: true },
  pearl: { count: 14, colors: ['#ffffff', '#fff2a0', '#ffb3d0'], speed: 48, life: 480, size: 1.8 },
  caught: {
    count: 36,
    colors: ['#ffffff', '#bdf3ff', '#ff8a2a'],
    speed: 60,
    life: 900,
    size: 2.8,
    gravity: -60,
    round: true,
  },
};

export class DiverRenderer implements Renderer<DiverTypes> {
  private readonly figures = atScale((scale) => paintSprites(FIGURES, scale));
  private readonly particles = new Particles();
  private shown: Shown | undefined;
  private seconds = 0;
  private flash = 0;

  reset(): void {
    this.shown = undefined;
  }

  show(event: Event, state: State): void {
    if (event.type === 'level-done') return;
    this.particles.burst({ ...middleOfCell(event.at), ...BURSTS[event.type] });
    if (event.type !== 'caught') return;
    this.flash = 1;
    if (this.shown) this.shown.diver = middleOfCell(state.diver);
  }

  draw(context: CanvasRenderingContext2D, picture: Picture<DiverTypes>): void {
    const { state, elapsed, calm } = picture;
    if (this.shown?.level !== state.level) {
      this.shown = enter(state);
      this.particles.clear();
      this.flash = 0;
    }
    const { level, diver, focus, waters, scenery } = this.shown;
    approach(diver, middleOfCell(state.diver), elapsed, SWIM_LAG);
    approach(focus, diver, elapsed, CAMERA_LAG);
    if (!calm) this.seconds += elapsed / 1000;

    const view = new TileView(context, TILE, picture.scale, (size) => cornerFor(level, focus, size));
    const figures = this.figures(view.scale);
    const backdrop = { level, waters, sheet: scenery(view.scale), seconds: this.seconds };
    drawWater(view, backdrop);
    drawRock(view, backdrop);
    this.drawSharksAndPearls(view, figures, state, state.ticks + Math.min(picture.alpha, 0.99));
    this.drawBoatAndDiver(view, figures, state, diver);
    const sign = signpost(state.rows, diver, view.area);
    if (sign) view.put(figures, 'signpost', sign.at, swimmingFrame(sign.heading, this.seconds * 6));
    this.particles.draw(context, picture);

    this.flash = ease(this.flash, 0, elapsed, FLASH_FADE);
    if (this.flash > 0.05 && !calm) {
      view.band(`rgb(255 48 72 / ${this.flash * 0.4})`, view.area.y, view.area.y + view.area.height);
    }
  }

  private drawSharksAndPearls(view: TileView, figures: Figures, state: State, ticks: number): void {
    const { level, rows } = state;
    const sharks = glidingSharks(level, ticks, view.cells);
    for (const cell of sharks.flatMap(({ shark }) => cellsSeenBy(level, shark))) {
      if (!isBoat(level, cell)) view.put(figures, 'seen', middleOfCell(cell));
    }
    view.eachCell((x, y, middle) => {
      if (rows[y]?.[x] === PEARL) view.put(figures, 'pearl', middle, speckle(x, y) + this.seconds * 6);
    });
    for (const { shark, middle } of sharks) {
      view.put(figures, 'shark', middle, swimmingFrame(shark.heading, ticks / 2));
    }
  }

  private drawBoatAndDiver(view: TileView, figures: Figures, state: State, diver: Point): void {
    const { x, y } = middleOfCell(state.level.boat);
    const boat = { x, y: y - TILE / 2 + SURFACE - 1 + Math.sin(this.seconds * 2) * 0.5 };
    const aboard = isBoat(state.level, state.diver);
    if (state.level.boat.y > 0) view.put(figures, 'pocket', boat);
    if (aboard) view.put(figures, 'seated', boat);
    view.put(figures, 'boat', boat, this.seconds * 6);
    if (!aboard) view.put(figures, 'diver', diver, swimmingFrame(state.diver.heading, this.seconds * 9));
  }
}

function enter(state: State): Shown {
  const waters = watersOf(state.levelNumber);
  return {
    level: state.level,
    diver: middleOfCell(state.diver),
    focus: middleOfCell(state.diver),
    waters,
    scenery: atScale((scale) => paintSprites(sceneryOf(waters), scale)),
  };
}

function approach(point: Point, target: Point, elapsed: number, halfLife: number): void {
  point.x = ease(point.x, target.x, elapsed, halfLife);
  point.y = ease(point.y, target.y, elapsed, halfLife);
}
