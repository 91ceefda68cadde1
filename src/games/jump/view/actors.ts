import { overlaps, type Box, type Point } from '../../../engine/core/index.ts';
import type { SpriteSheet, TileView } from '../../../engine/index.ts';
import { centreOf, DAZE_TICKS, isAwake } from '../domain/encounters.ts';
import { boxAt } from '../domain/movers.ts';
import { isBlinkedOut, LOST_TICKS } from '../domain/game.ts';
import type { State } from '../domain/state.ts';
import { RAISED_FLAG, SYMBOLS, TILE } from '../domain/tiles.ts';
import { poseOf } from '../presenter.ts';
import { facingFrame, SOLES, type FIGURES } from './figures.ts';

/** A dazed wasp flickers for this many ticks before it wakes up. */
const WAKING_TICKS = 50;
const RECOIL_TICKS = 10;

export interface Stage {
  view: TileView;
  sheet: SpriteSheet<keyof typeof FIGURES>;
  state: State;
  /** The level's time, with a fraction. */
  ticks: number;
}

/** The spring that last threw the hero, and when. */
export interface Recoil extends Point {
  ticks: number;
}

export function drawFixtures({ view, sheet, state, ticks }: Stage, recoil: Recoil | undefined): void {
  view.eachCell((x, y, middle) => {
    switch (state.rows[y]?.[x]) {
      case SYMBOLS.coin:
        return view.put(sheet, 'coin', middle, ticks / 7 + x);
      case SYMBOLS.spikes:
        return view.put(sheet, 'spikes', middle);
      case SYMBOLS.hangingSpikes:
        return view.put(sheet, 'hangingSpikes', middle);
      case SYMBOLS.spring: {
        const stretched =
          recoil?.x === middle.x && recoil.y === middle.y && ticks < recoil.ticks + RECOIL_TICKS;
        return view.put(sheet, 'spring', middle, Number(stretched));
      }
      case SYMBOLS.checkpoint:
        view.put(sheet, 'flag', { x: middle.x, y: middle.y - 1 });
        return view.put(sheet, 'pole', middle);
      case RAISED_FLAG:
        view.put(sheet, 'flag', { x: middle.x, y: middle.y - 14 }, 1 + ((ticks / 8) % 4));
        return view.put(sheet, 'pole', middle);
    }
  });
}

function isNear({ area }: TileView, box: Box): boolean {
  return overlaps(box, {
    x: area.x - TILE,
    y: area.y - TILE,
    width: area.width + 2 * TILE,
    height: area.height + 2 * TILE,
  });
}

export function drawPlatforms({ view, sheet, state, ticks }: Stage): void {
  for (const platform of state.level.platforms.filter(({ range }) => isNear(view, range))) {
    const { range } = platform;
    const deck = boxAt(platform, ticks);
    view.context.fillStyle = '#8a7f99';
    for (let x = deck.width / 2; x <= range.width - deck.width / 2; x += TILE / 4) {
      for (let y = deck.height / 2; y <= range.height - deck.height / 2; y += TILE / 4) {
        view.context.fillRect(range.x + x - 0.75, range.y + y - 0.75, 1.5, 1.5);
      }
    }
    view.put(sheet, 'platform', centreOf(deck));
  }
}

export function drawEnemies({ view, sheet, state, ticks }: Stage): void {
  for (const [index, enemy] of state.level.enemies.entries()) {
    if (!isNear(view, enemy.range)) continue;
    const middle = centreOf(boxAt(enemy, ticks));
    const facing = centreOf(boxAt(enemy, ticks + 1)).x - middle.x || state.hero.x - middle.x;
    const kind = enemy.kind === 'wasp' ? 'wasp' : 'beetle';
    const since = ticks - (state.stomped[index] ?? 0);
    if (isAwake(state, index)) {
      view.put(sheet, kind, middle, facingFrame(facing, ticks / (kind === 'wasp' ? 3 : 6)));
    } else if (kind === 'wasp') {
      const waking = since > DAZE_TICKS - WAKING_TICKS && since % 20 < 10;
      view.context.globalAlpha = waking ? 0.9 : 0.4;
      view.put(sheet, 'dazed', middle);
      view.context.globalAlpha = 1;
    } else if (since < 20) {
      const flat = { width: 20, height: 7 };
      sheet.draw(view.context, 'beetle', middle.x - flat.width / 2, middle.y - 0.5, 0, flat);
    }
  }
}

export function drawHero({ view, sheet, state, ticks }: Stage, feet: Point): void {
  if (isBlinkedOut(state)) return;
  const pose = poseOf(state);
  // A hero who is hurt hops up and tumbles out of the picture.
  const since = pose === 'lost' ? LOST_TICKS - state.lostTicks : 0;
  const fell = feet.y > state.level.height * TILE;
  const tumble = fell ? since * 4 : since * (since * 0.17 - 3.6);
  const frame = facingFrame(state.hero.facing, pose === 'running' ? feet.x / 7 : ticks / 9);
  view.put(sheet, pose, { x: feet.x, y: feet.y - SOLES + tumble }, frame);
}
