import { middleOf, withRandom, withSymbol, type Emit, type Random } from '../../../engine/core/index.ts';
import { HZ } from './field.ts';
import { EMPTY, GOLD, SILVER } from './level.ts';
import type { Event, State, Power } from './state.ts';
import { breakableBricks, CRACKED, type Brick } from './wall.ts';

const POINTS = { plain: 10, silver: 30 };
/** Every so many bricks in one flight raise the factor on their points by one. */
const CHAIN_STEP = 4;
const HIGHEST_FACTOR = 5;
const LONGEST_DROUGHT = 5 * HZ;

const CAPSULE_ODDS: Record<Power, number> = {
  multi: 6,
  wide: 5,
  laser: 4,
  slow: 3,
  catch: 3,
  fire: 3,
  life: 1,
};
const CAPSULE_LOTS = Object.entries(CAPSULE_ODDS).flatMap(([power, odds]) =>
  Array<Power>(odds).fill(power as Power),
);

export function bricksUntilCapsule(random: Random): number {
  return 6 + random.below(7);
}

export function hitBrick(state: State, brick: Brick, emit: Emit<Event>): void {
  if (brick.symbol === GOLD) return emit({ type: 'clang', at: middleOf(brick) });
  if (brick.symbol !== SILVER) return breakBrick(state, brick, emit);
  state.rows = withSymbol(state.rows, brick.cell, CRACKED);
  state.drought = 0;
  emit({ type: 'crack', at: middleOf(brick) });
}

export function breakBrick(state: State, brick: Brick, emit: Emit<Event>): void {
  const { symbol, cell } = brick;
  const at = middleOf(brick);
  const factor = Math.min(HIGHEST_FACTOR, 1 + Math.floor(state.chain++ / CHAIN_STEP));
  const points = factor * (symbol === SILVER || symbol === CRACKED ? POINTS.silver : POINTS.plain);
  state.rows = withSymbol(state.rows, cell, EMPTY);
  state.bricksLeft--;
  state.score += points;
  state.drought = 0;
  emit({ type: 'break', at, symbol, points });
  if (--state.nextCapsule > 0) return;
  withRandom(state, (random) => {
    state.capsules.push({ ...at, power: CAPSULE_LOTS[random.below(CAPSULE_LOTS.length)]! });
    state.nextCapsule = bricksUntilCapsule(random);
  });
}

/** A charged paddle strikes a brick with its next return, so that no level ends in a hunt or cannot be won. */
export function isCharged({ bricksLeft, finale, drought }: State): boolean {
  return bricksLeft <= finale || drought >= LONGEST_DROUGHT;
}

/** Takes the highest brick, which is the hardest to reach. It leaves the paddle charged. */
export function strikeLightning(state: State, emit: Emit<Event>): void {
  const { drought, rows } = state;
  const [brick] = breakableBricks(rows);
  if (!brick) return;
  emit({ type: 'lightning', at: middleOf(brick) });
  breakBrick(state, brick, emit);
  state.drought = drought;
}
