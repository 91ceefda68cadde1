import type { Card } from '../domain/cards.ts';
import {
  DRAW,
  play,
  sourceOf,
  type CardMove,
  type Move,
  type Position,
  type Target,
} from '../domain/position.ts';
import { cardAt, COLUMN_IDS, pileOf, targetOf } from './piles.ts';
import type { PileId, Reaction, Snapshot, Spot } from './types.ts';
import { cardName } from './words.ts';

function firstLegal(
  position: Position,
  card: Card,
  targets: readonly (Target | undefined)[],
): CardMove | undefined {
  return targets
    .filter((to) => to !== undefined)
    .map((to): CardMove => ({ type: 'move', card, to }))
    .find((move) => play(position, move));
}

/** The foundation, or else the next column to the right, so that tapping again visits each in turn. */
function bestMove(position: Position, card: Card): CardMove | undefined {
  const source = sourceOf(position, card);
  if (typeof source !== 'number') return firstLegal(position, card, ['foundation', ...COLUMN_IDS]);
  const { hidden, shown } = position.columns[source]!;
  const isSettledKing = hidden.length === 0 && shown[0] === card && card.startsWith('K');
  const columns = isSettledKing ? [] : [...COLUMN_IDS.slice(source + 1), ...COLUMN_IDS.slice(0, source)];
  return firstLegal(position, card, ['foundation', ...columns]);
}

function attempt({ ui, settings }: Snapshot, move: Move | undefined, shaken?: Card): Reaction {
  if (move)
    return { effects: [{ type: 'act', action: { ...move, follow: settings.autoPlay ? 'safe' : 'finish' } }] };
  return {
    ui: { ...ui, refusal: shaken && { card: shaken } },
    effects: [
      { type: 'sound', name: 'refused' },
      { type: 'say', text: 'say.refused' },
    ],
  };
}

export function draw(snapshot: Snapshot): Reaction {
  return attempt(snapshot, play(snapshot.state.position, DRAW) && DRAW);
}

export function playBest(snapshot: Snapshot, spot: Spot): Reaction {
  const { position } = snapshot.state;
  if (snapshot.ui.held) return putDown(snapshot, snapshot.ui.held, spot.pile);
  if (spot.pile === 'stock') return draw(snapshot);
  const card = cardAt(position, spot);
  return card && attempt(snapshot, bestMove(position, card), card);
}

export function sendHome(snapshot: Snapshot): Reaction {
  const { state, ui } = snapshot;
  const card = ui.held ?? cardAt(state.position, ui.cursor);
  return card && attempt(snapshot, firstLegal(state.position, card, ['foundation']), card);
}

/** A card that is let go anywhere near a pile that takes it goes there. Otherwise it just flies back. */
export function drop(snapshot: Snapshot, card: Card, near: readonly PileId[]): Reaction {
  const { position } = snapshot.state;
  if (near.length === 0 || near[0] === pileOf(position, card)) return undefined;
  return attempt(snapshot, firstLegal(position, card, near.map(targetOf)));
}

export function pickOrPut(snapshot: Snapshot, spot: Spot): Reaction {
  const { state, ui } = snapshot;
  if (ui.held || spot.pile === 'stock') return playBest(snapshot, spot);
  const held = cardAt(state.position, spot);
  if (!held) return undefined;
  return {
    ui: { ...ui, held },
    effects: [{ type: 'say', text: { key: 'say.held', values: { card: cardName(held) } } }],
  };
}

export function putDown(snapshot: Snapshot, card: Card, pile: PileId): Reaction {
  const { position } = snapshot.state;
  if (pile === pileOf(position, card)) return putBack(snapshot);
  return attempt(snapshot, firstLegal(position, card, [targetOf(pile)]), card);
}

export function putBack({ ui }: Snapshot): Reaction {
  return { ui: { ...ui, held: undefined }, effects: [{ type: 'say', text: 'say.released' }] };
}
