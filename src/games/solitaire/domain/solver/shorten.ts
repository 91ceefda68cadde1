import { DRAW, play, type Move, type Position } from '../position.ts';
import { spellOut, type Step } from './line.ts';

/**
 * Turns the search's steps into a line that a person might play. It walks along the line and keeps each
 * change that wins in fewer moves. Yields after every attempt.
 */
export function* shorten(start: Position, steps: readonly Step[]): Generator<void, Move[]> {
  const moves: Move[] = [];
  let position = start;
  let rest = steps;
  let length = spellOut(position, rest)!.moves.length;

  while (rest.length > 0) {
    let improved = false;
    for (const changed of changes(position, rest)) {
      const changedLength = spellOut(position, changed)?.moves.length ?? Infinity;
      yield;
      if (changedLength >= length) continue;
      [rest, length, improved] = [changed, changedLength, true];
      break;
    }
    if (improved) continue;

    // Draws are taken singly, since each shows a card that might be played on the way.
    const next = spellOut(position, rest.slice(0, 1))!;
    if (next.moves[0] === DRAW) {
      moves.push(DRAW);
      position = play(position, DRAW)!;
      length--;
    } else {
      moves.push(...next.moves);
      position = next.end;
      length -= next.moves.length;
      rest = rest.slice(1);
    }
  }
  return moves;
}

/** Other ways to begin. Each keeps the last step of every card, so a line that can be played wins. */
function* changes({ waste }: Position, steps: readonly Step[]): Generator<readonly Step[]> {
  const first = steps[0]!;
  const again = steps.findIndex(({ card }, index) => index > 0 && card === first.card);
  if (again > 0) {
    // Leave out a trip to the foundation and back, or a stop on the way.
    if (first.home) yield steps.toSpliced(again, 1).slice(1);
    yield steps.slice(1);
  }
  // Play the card that is showing now instead of drawing round to it later.
  const showing = steps.findIndex(({ card }) => card === waste.at(-1));
  if (showing > 0) yield [steps[showing]!, ...steps.toSpliced(showing, 1)];
}
