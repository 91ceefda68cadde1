import type { Box, Point } from '../../../engine/index.ts';
import { FULL_TURN, isBuildingKind, isInSight, roster, type Event, type State } from '../domain/index.ts';
import { contains } from '../presenter/camera.ts';
import { animations, FRAMES, scorch } from './art/effects.ts';
import { frameFor, wreckOf } from './art/figures.ts';
import type { Pen, Stamp, Stamps } from './Stamps.ts';

type Animation = keyof typeof animations;

/** How long each lasts in milliseconds, and how many cells it rises meanwhile. */
const COURSES: Record<Animation, [life: number, rise: number]> = {
  spark: [160, 0],
  burst: [330, 0],
  blast: [650, 0.2],
  inferno: [900, 0.4],
  smoke: [1500, 1],
  exhaust: [450, 0.1],
  dust: [700, 0.2],
  glitter: [600, 0.5],
  ripple: [1500, 0],
};
/** Beyond the first number of animations only explosions are added, and beyond the second nothing. */
const BUSY = 130;
const MOST_ANIMATIONS = 220;
const MOST_WRECKS = 110;
const WRECK_LIFE = 60_000;
const SMOULDERING = 5000;
const MOST_TRACKS = 500;
const TRACK_LIFE = 9000;
const FADING = 4000;

interface Mark extends Point {
  born: number;
}

export function directionOf(heading: number): Point {
  const angle = (heading / FULL_TURN) * 2 * Math.PI;
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** What the rules do not keep: fire, smoke, wrecks and tracks. It all runs on game time. */
export class Effects {
  now = 0;
  private before = 0;
  private view: Box = { x: 0, y: 0, width: 0, height: 0 };
  private playing: (Mark & { name: Animation })[] = [];
  private remains: (Mark & { stamp: Stamp; frame: number })[] = [];
  private tracks: (Mark & { across: Point })[] = [];

  advance(elapsed: number, view: Box): void {
    [this.before, this.view] = [this.now, view];
    const now = (this.now += elapsed);
    this.playing = this.playing.filter(({ name, born }) => now - born < COURSES[name][0]);
    this.remains = this.remains.filter(({ born }) => now - born < WRECK_LIFE).slice(-MOST_WRECKS);
    this.tracks = this.tracks.filter(({ born }) => now - born < TRACK_LIFE).slice(-MOST_TRACKS);
  }

  /** True in one frame of each period. `phase` keeps different things out of step. */
  every(period: number, phase: number): boolean {
    const offset = phase * 137;
    return Math.floor((this.now + offset) / period) > Math.floor((this.before + offset) / period);
  }

  /** Starts an animation at most `scatter` cells from a place. */
  play(name: Animation, at: Point, scatter: number = 0, delay: number = 0): void {
    const most = name === 'blast' || name === 'inferno' ? MOST_ANIMATIONS : BUSY;
    if (this.playing.length >= most || !contains(this.view, at, 2)) return;
    const stray = (): number => (2 * Math.random() - 1) * scatter;
    this.playing.push({ name, x: at.x + stray(), y: at.y + stray(), born: this.now + delay });
  }

  addTrack({ x, y }: Point, heading: number): void {
    this.tracks.push({ x, y, across: directionOf(heading + FULL_TURN / 4), born: this.now });
  }

  show(event: Event, state: State): void {
    if (!('x' in event) || !isInSight(state, event)) return;
    if (event.type === 'shot') {
      const { x, y } = directionOf(event.heading);
      this.play('spark', { x: event.x + 0.55 * x, y: event.y + 0.55 * y - 0.15 });
    } else if (event.type === 'hit') this.play(event.shot === 'bullet' ? 'spark' : 'burst', event, 0.2);
    else if (event.type === 'destroyed') this.destroy(event);
    else if (event.type === 'placed' || event.type === 'sold' || event.type === 'swallowed') {
      const size = isBuildingKind(event.kind) ? roster.buildings[event.kind].width : 2;
      for (let puff = 0; puff < 8 * size; puff++) this.play('dust', event, size / 2, 12 * puff);
    }
  }

  drawGround(pen: Pen, stamps: Stamps): void {
    const { cell } = stamps;
    const [gauge, size] = [0.23 * cell, Math.round(cell / 10)];
    pen.fillStyle = '#5c3a20';
    for (const { x, y, across, born } of this.tracks) {
      pen.globalAlpha = 0.32 * Math.min(1, (born + TRACK_LIFE - this.now) / FADING);
      const [left, top] = [x * cell - size / 2, y * cell - size / 2];
      pen.fillRect(Math.round(left + gauge * across.x), Math.round(top + gauge * across.y), size, size);
      pen.fillRect(Math.round(left - gauge * across.x), Math.round(top - gauge * across.y), size, size);
    }
    for (const wreck of this.remains) {
      if (!contains(this.view, wreck, 2)) continue;
      const { stamp, frame, x, y, born } = wreck;
      pen.globalAlpha = Math.min(1, (born + WRECK_LIFE - this.now) / FADING);
      stamps.put(pen, scorch, frame % 4, x, y);
      stamps.put(pen, stamp, frame, x, y);
      if (this.now - born < SMOULDERING && this.every(350, born)) this.play('smoke', wreck, 0.15);
    }
    pen.globalAlpha = 1;
  }

  /** When `calm`, nothing drifts. */
  drawAnimations(pen: Pen, stamps: Stamps, layer: 'sand' | 'air', calm: boolean): void {
    for (const { name, x, y, born } of this.playing) {
      const [life, rise] = COURSES[name];
      const age = (this.now - born) / life;
      if (age < 0 || layer !== (name === 'ripple' ? 'sand' : 'air')) continue;
      const drift = calm ? 0 : age * rise;
      stamps.put(pen, animations[name], Math.floor(age * FRAMES), x + 0.4 * drift, y - drift);
    }
  }

  private destroy({ kind, heading, x, y }: Event & { type: 'destroyed' }): void {
    const size = isBuildingKind(kind) ? roster.buildings[kind].width : 0;
    this.play(size > 1 ? 'inferno' : 'blast', { x, y });
    for (let blast = 0; blast < size * size; blast++) this.play('blast', { x, y }, size * 0.4, 90 * blast);
    // A battle elsewhere must not push out the wrecks that are being looked at.
    if (this.remains.length >= MOST_WRECKS && !contains(this.view, { x, y }, 4)) return;
    this.remains.push({
      stamp: wreckOf(kind),
      frame: size > 0 ? 0 : frameFor(heading),
      x,
      y,
      born: this.now,
    });
  }
}
