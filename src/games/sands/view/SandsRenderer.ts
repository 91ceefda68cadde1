import type { Box, Picture, Renderer } from '../../../engine/index.ts';
import type { Event, State } from '../domain/index.ts';
import { demoUi, viewOf } from '../presenter/camera.ts';
import { overlayOf } from '../presenter/overlay.ts';
import type { SandsTypes } from '../presenter/types.ts';
import { Budget } from './Budget.ts';
import { Effects } from './Effects.ts';
import { drawFog, drawVoid } from './fog.ts';
import { drawBuildings, drawBurrowers, drawShots, drawVehicles, vehiclesInView } from './forces.ts';
import { drawMarkings, drawSelection } from './markings.ts';
import { MinimapPainter } from './MinimapPainter.ts';
import { Stamps } from './Stamps.ts';
import { Terrain } from './Terrain.ts';

/** Milliseconds between two looks at the whole map, and between two pictures of the minimap. */
const SURVEY_EVERY = 200;
const MINIMAP_EVERY = 50;
/** Milliseconds of a frame for painting what is not at hand. */
const GROUND_TIME = 6;
const STAMP_TIME = 5;

export class SandsRenderer implements Renderer<SandsTypes> {
  private readonly budgets = { ground: new Budget(GROUND_TIME), stamps: new Budget(STAMP_TIME) };
  private readonly terrain = new Terrain(this.budgets.ground);
  private readonly stamps = new Stamps(this.budgets.stamps);
  private effects = new Effects();
  private minimap: MinimapPainter | undefined;
  /** Unlike the ui's, it runs on after the end, so that the minimap shows the last building gone. */
  private clock = 0;

  draw(pen: CanvasRenderingContext2D, given: Picture<SandsTypes>): void {
    const isDemo = given.scene === 'title';
    const picture = isDemo ? { ...given, ui: demoUi(given) } : given;
    const { state, alpha, calm, elapsed, settings } = picture;
    const view = viewOf(picture);
    const { stamps, effects } = this;
    stamps.cell = Math.max(4, Math.round(view.cell * picture.scale));
    for (const budget of Object.values(this.budgets)) budget.beginPicture(document.timeline.currentTime);
    const scenery = { pen, stamps, effects, state, view, alpha, calm };
    effects.advance((elapsed * settings.speed) / 100, view);

    // From here on the units are device pixels, counted from the map's corner.
    const left = pen.canvas.width / 2 - (view.x + view.width / 2) * stamps.cell;
    const top = pen.canvas.height / 2 - (view.y + view.height / 2) * stamps.cell;
    pen.setTransform(1, 0, 0, 1, Math.round(left), Math.round(top));
    const covered = { x: view.x - 0.5, y: view.y - 0.5, width: view.width + 1, height: view.height + 1 };
    this.terrain.draw(pen, stamps, state, covered, elapsed === 0);
    effects.drawAnimations(pen, stamps, 'sand', calm);
    effects.drawGround(pen, stamps);
    const overlay = overlayOf(picture);
    const vehicles = vehiclesInView(scenery);
    const shown = [...drawBuildings(scenery), ...vehicles];
    drawSelection(scenery, overlay, shown);
    drawVehicles(scenery, vehicles);
    drawBurrowers(scenery);
    drawShots(scenery);
    effects.drawAnimations(pen, stamps, 'air', calm);
    drawFog(pen, stamps, state, covered);
    drawVoid(pen, stamps.cell, state, view);
    drawMarkings(scenery, overlay, shown);
    if (!isDemo) this.drawMinimap(pen.canvas, picture, view);
  }

  isUnfinished(): boolean {
    return Object.values(this.budgets).some(({ hasRefused }) => hasRefused);
  }

  show(event: Event, state: State): void {
    if (event.type === 'crystal') this.terrain.touch(state, event);
    else this.effects.show(event, state);
  }

  reset(): void {
    this.terrain.clear();
    this.effects = new Effects();
    this.minimap = undefined;
  }

  dispose(): void {
    this.terrain.clear();
    this.stamps.dispose();
  }

  /** The panel only provides the minimap's canvas, so that painting it costs no React render. */
  private drawMinimap(main: HTMLElement, { state, ui, elapsed }: Picture<SandsTypes>, view: Box): void {
    this.clock += elapsed;
    const isDue = (period: number): boolean => elapsed === 0 || this.clock % period < elapsed;
    const minimap = (this.minimap ??= new MinimapPainter(state));
    if (isDue(SURVEY_EVERY)) minimap.survey(state);
    if (!isDue(MINIMAP_EVERY)) return;
    const canvas = main.closest('.cde-stage')?.querySelector<HTMLCanvasElement>('.cde-sands-minimap');
    if (canvas) minimap.draw(canvas, state, ui, view);
  }
}
