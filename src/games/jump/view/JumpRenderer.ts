import {
  atScale,
  paintSprites,
  Particles,
  TileView,
  type Picture,
  type Renderer,
} from '../../../engine/index.ts';
import { cameraOn, cornerFor, feetOf, follow, type Camera } from '../camera.ts';
import type { Hero } from '../domain/hero.ts';
import type { Event, State } from '../domain/state.ts';
import { TILE } from '../domain/tiles.ts';
import type { JumpTypes } from '../presenter.ts';
import { drawEnemies, drawFixtures, drawHero, drawPlatforms, type Recoil } from './actors.ts';
import { FIGURES } from './figures.ts';
import { landscapeOf } from './landscapes.ts';
import { Surroundings } from './Surroundings.ts';

const UPWARDS = { direction: -Math.PI / 2, spread: Math.PI };
const DUST = { ...UPWARDS, count: 5, colors: ['#fff4ded0'], speed: 26, life: 280, size: 2.4, round: true };
const STARS = { count: 12, colors: ['#ffffff', '#ffd23d'], speed: 70, life: 380, size: 2 };

const BURSTS = {
  jumped: DUST,
  landed: DUST,
  sprung: { ...DUST, count: 9, speed: 60 },
  coin: { ...STARS, count: 7, speed: 45 },
  stomped: STARS,
  checkpoint: {
    ...UPWARDS,
    count: 26,
    colors: ['#19b5a5', '#ffd23d', '#ff9ec4'],
    speed: 130,
    life: 900,
    size: 2,
    gravity: 220,
  },
  hurt: { ...STARS, colors: ['#f7862b', '#fff4de'] },
  fell: { ...DUST, count: 18, speed: 130, life: 600, gravity: 260, spread: 1 },
};

export class JumpRenderer implements Renderer<JumpTypes> {
  private readonly figures = atScale((scale) => paintSprites(FIGURES, scale));
  private readonly particles = new Particles();
  private surroundings: Surroundings | undefined;
  /** A hero who returns is a new one, and gets a new camera. */
  private followed: { hero: Hero; camera: Camera } | undefined;
  private recoil: Recoil | undefined;
  private seconds = 0;

  show(event: Event, state: State): void {
    if (event.type === 'level-done') return;
    this.particles.burst({ ...event.at, ...BURSTS[event.type] });
    if (event.type === 'sprung') this.recoil = { ...event.at, ticks: state.ticks };
  }

  draw(context: CanvasRenderingContext2D, picture: Picture<JumpTypes>): void {
    const { state, alpha, elapsed } = picture;
    const { level, hero } = state;
    if (this.surroundings?.level !== level) {
      this.surroundings = new Surroundings(level, landscapeOf(state.levelNumber));
      this.particles.clear();
      this.recoil = undefined;
    }
    const camera =
      this.followed?.hero === hero ? follow(this.followed.camera, hero, elapsed) : cameraOn(hero);
    this.followed = { hero, camera };
    if (!picture.calm) this.seconds += elapsed / 1000;

    const feet = feetOf(hero, alpha);
    const view = new TileView(context, TILE, picture.scale, (size) => cornerFor(level, camera, feet, size));
    const stage = {
      view,
      state,
      sheet: this.figures(view.scale),
      ticks: Math.max(0, state.ticks - 1 + alpha),
    };
    this.surroundings.drawDistance(view, this.seconds);
    drawPlatforms(stage);
    this.surroundings.drawGround(view);
    drawFixtures(stage, this.recoil);
    drawEnemies(stage);
    drawHero(stage, feet);
    this.particles.draw(context, picture);
  }
}
