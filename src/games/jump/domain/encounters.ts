import { overlaps, withSymbol, type Box, type Emit, type Point } from '../../../engine/core/index.ts';
import { launch } from './hero.ts';
import { boxAt } from './movers.ts';
import type { Event, State } from './state.ts';
import { cellsUnder, RAISED_FLAG, SYMBOLS, TILE } from './tiles.ts';

const COIN_POINTS = 10;
const STOMP_POINTS = 50;
const SPRING_SPEED = 8;
const BOUNCE_SPEED = 6;
/** How far the hero's feet may already have been below an enemy's top, and still stomp it. */
const STOMP_DEPTH = 5;
/** Wasps can be the only way across a gap, so they wake up again. */
export const DAZE_TICKS = 180;
/** A flag is raised by passing it at up to this height, in tiles, so that a jump does not miss it. */
const CHECKPOINT_REACH = 4;

// Within their tile. Spikes are smaller than they look: a near miss should be a miss.
const SPIKES: Box = { x: 3, y: 9, width: 10, height: 7 };
const HANGING_SPIKES: Box = { ...SPIKES, y: 0 };
const SPRING: Box = { x: 1, y: 8, width: 14, height: 8 };

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whether the enemy with this index is up and about. */
export function isAwake({ level, stomped, ticks }: State, index: number): boolean {
  const stompedAt = stomped[index];
  return (
    stompedAt === undefined || (level.enemies[index]!.kind === 'wasp' && ticks >= stompedAt + DAZE_TICKS)
  );
}

/** Lets everything act that the hero now touches, and tells whether any of it was harmful. */
export function encounter(state: State, emit: Emit<Event>): boolean {
  passCheckpoints(state, emit);
  const pricked = touchTiles(state, emit);
  return meetEnemies(state, emit) || pricked;
}

function middleOf(cell: Point): Point {
  return { x: (cell.x + 0.5) * TILE, y: (cell.y + 0.5) * TILE };
}

function passCheckpoints(state: State, emit: Emit<Event>): void {
  const { hero, rows } = state;
  const column = Math.floor(centreOf(hero).x / TILE);
  for (const cell of cellsUnder({ x: column * TILE, y: hero.y, width: 1, height: CHECKPOINT_REACH * TILE })) {
    const symbol = rows[cell.y]?.[cell.x];
    if (symbol === SYMBOLS.ground) return;
    if (symbol !== SYMBOLS.checkpoint) continue;
    state.checkpoint = cell;
    state.rows = withSymbol(rows, cell, RAISED_FLAG);
    return emit({ type: 'checkpoint', at: middleOf(cell) });
  }
}

function touchTiles(state: State, emit: Emit<Event>): boolean {
  const { hero } = state;
  let pricked = false;
  for (const cell of cellsUnder(hero)) {
    const touches = (part: Box): boolean =>
      overlaps(hero, { ...part, x: cell.x * TILE + part.x, y: cell.y * TILE + part.y });
    switch (state.rows[cell.y]?.[cell.x]) {
      case SYMBOLS.coin:
        state.rows = withSymbol(state.rows, cell, SYMBOLS.air);
        state.coins++;
        state.score += COIN_POINTS;
        emit({ type: 'coin', at: middleOf(cell) });
        break;
      case SYMBOLS.spring:
        if (hero.speedY < 0 || !touches(SPRING)) break;
        launch(hero, SPRING_SPEED, true);
        emit({ type: 'sprung', at: middleOf(cell) });
        break;
      case SYMBOLS.spikes:
        pricked ||= touches(SPIKES);
        break;
      case SYMBOLS.hangingSpikes:
        pricked ||= touches(HANGING_SPIKES);
        break;
    }
  }
  return pricked;
}

function meetEnemies(state: State, emit: Emit<Event>): boolean {
  const { hero, level, ticks } = state;
  let bitten = false;
  for (const [index, enemy] of level.enemies.entries()) {
    if (!overlaps(hero, enemy.range) || !isAwake(state, index)) continue;
    const body = boxAt(enemy, ticks);
    if (!overlaps(hero, body)) continue;
    if (hero.previous.y + hero.height > body.y + STOMP_DEPTH) {
      bitten = true;
      continue;
    }
    if (!(index in state.stomped)) state.score += STOMP_POINTS;
    state.stomped = { ...state.stomped, [index]: ticks };
    launch(hero, BOUNCE_SPEED, false);
    emit({ type: 'stomped', at: centreOf(body) });
  }
  return bitten;
}
