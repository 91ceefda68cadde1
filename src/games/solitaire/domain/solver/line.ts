import { fitsOn, type Card } from '../cards.ts';
import { DRAW, play, runOf, sourceOf, type Move, type Position } from '../position.ts';
import { BLACK, decode } from './bits.ts';
import type { Node } from './node.ts';

/** A move as the search sees it: without draws, without shifts between twins, and to no column in particular. */
export interface Step {
  card: Card;
  home: boolean;
}

export function stepsTo(node: Node): Step[] {
  const { parent, goneRed, goneBlack, homeRed, homeBlack, movedRed, movedBlack } = node;
  if (!parent) return [];
  const steps = stepsTo(parent);
  const built = byRank(
    goneRed & ~movedRed & ~(parent.goneRed & ~parent.homeRed),
    goneBlack & ~movedBlack & ~(parent.goneBlack & ~parent.homeBlack),
  );
  const sentHome = [
    ...byRank(movedRed & ~parent.homeRed, movedBlack & ~parent.homeBlack),
    ...byRank(homeRed & ~movedRed, homeBlack & ~movedBlack),
  ];
  for (const card of built.reverse()) steps.push({ card, home: false });
  for (const card of sentHome) steps.push({ card, home: true });
  return steps;
}

function byRank(red: number, black: number): Card[] {
  const cards: Card[] = [];
  for (let bit = 0; (red | black) >> bit !== 0; bit++) {
    if ((red >> bit) & 1) cards.push(decode(bit));
    if ((black >> bit) & 1) cards.push(decode(BLACK + bit));
  }
  return cards;
}

/** A stretch of play: its moves, and where they lead. */
export interface Line {
  moves: Move[];
  end: Position;
}

/** Spells steps out as moves by playing them. Gives `undefined` if the rules do not allow them. */
export function spellOut(start: Position, steps: readonly Step[]): Line | undefined {
  const line: Line = { moves: [], end: start };
  for (const { card, home } of steps) {
    if (!bringUp(line, card)) return undefined;
    const played = home ? sendHome(line, card) : build(line, card);
    if (!played) return undefined;
  }
  return line;
}

function extend(line: Line, move: Move): boolean {
  const next = play(line.end, move);
  if (!next) return false;
  line.moves.push(move);
  line.end = next;
  return true;
}

function bringUp(line: Line, card: Card): boolean {
  const { stock, waste } = line.end;
  if (!stock.includes(card) && !waste.includes(card)) return sourceOf(line.end, card) !== undefined;
  for (let redeals = 0; line.end.waste.at(-1) !== card;) {
    if (line.end.stock.length === 0 && ++redeals > 1) return false;
    if (!extend(line, DRAW)) return false;
  }
  return true;
}

function sendHome(line: Line, card: Card): boolean {
  const cover = runOf(line.end, card)[1];
  return (!cover || build(line, cover)) && extend(line, { type: 'move', card, to: 'foundation' });
}

function build(line: Line, card: Card): boolean {
  const to = line.end.columns.findIndex(({ shown }) => fitsOn(card, shown.at(-1)));
  return extend(line, { type: 'move', card, to });
}
