import { createRandom } from '../../../engine/core/index.ts';
import map from '../levels/demo.txt?raw';
import { parseLevel, type Level } from './level.ts';
import { FIGHTER_KINDS, isFighter } from './roster.ts';
import { HOUSES } from './state.ts';

/** How many cells an army may start north of its place on the map. South lies the briefing. */
const DRIFT = 2;

/** Two armies that meet in the middle within seconds. The seed gives each its place and its mix of kinds. */
export function demoLevel(seed: number): Level {
  const random = createRandom(seed);
  const level = parseLevel(map);
  const armies = HOUSES.map(() => ({
    favourite: FIGHTER_KINDS[random.below(FIGHTER_KINDS.length)]!,
    drift: random.below(DRIFT + 1),
  }));
  const pieces = level.pieces.map((piece) => {
    if (!isFighter(piece)) return piece;
    const { favourite, drift } = armies[piece.house]!;
    // Half keep their kind, so that neither army is helpless against the other.
    return { ...piece, kind: random.below(2) ? piece.kind : favourite, y: piece.y - drift };
  });
  return { ...level, pieces };
}
