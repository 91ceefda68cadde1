import { describe, expect, it } from 'vitest';
import { playGame } from '../../../engine/index.ts';
import { stateOf, type Sketch } from '../domain/notation.test-support.ts';
import { Solitaire } from '../index.ts';
import { present } from '../presenter/model.ts';
import type { Snapshot } from '../presenter/types.ts';
import { extentOf, hitAt, layOut, NATURAL_SIZE, pilesNear } from './layout.ts';

const fresh = (await playGame(Solitaire)).session.snapshot() as Snapshot;
const LONGEST = '2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS';

function lay(table: Sketch, room = NATURAL_SIZE, leftHanded = false) {
  const settings = { ...fresh.settings, leftHanded };
  const layout = layOut(present({ ...fresh, state: stateOf(table), settings }).piles, room);
  return { ...layout, column: (id: number) => layout.piles.find((pile) => pile.id === id)! };
}

describe('the layout', () => {
  it.each([
    [320, 400],
    [360, 570],
    [640, 290],
    [1920, 1000],
  ])('keeps every index of the longest column in sight at %i×%i', (width, height) => {
    const { card, column } = lay({ columns: [LONGEST] }, { width, height });
    const tops = column(0)
      .cards.slice(6)
      .map(({ y }) => y);
    expect(Math.min(...tops.slice(1).map((y, index) => y - tops[index]!))).toBeGreaterThan(card.width * 0.23);
    expect(tops.at(-1)! + card.width * 0.4).toBeLessThan(height);
    expect(column(0).x).toBeGreaterThan(0);
    expect(column(6).x + card.width).toBeLessThan(width);
  });

  it.each([false, true])('spreads the waste clear of its neighbours (left-handed: %s)', (leftHanded) => {
    const { piles, card } = lay({ draw: 3, waste: 'AS 2S 3S 4S' }, NATURAL_SIZE, leftHanded);
    const row = piles.slice(0, 6).map((pile) => extentOf(pile, card));
    expect(row.filter((box, index) => box.x + box.width >= (row[index + 1]?.x ?? Infinity))).toEqual([]);
    expect(piles[leftHanded ? 5 : 0]!.id).toBe('stock');
  });

  it('picks up the run from the card under the pointer, and no face-down card', () => {
    const layout = lay({ columns: ['2C | 9H 8S 7D'] });
    const [hidden, , eight] = layout.column(0).cards;
    expect(hitAt(layout, { x: eight!.x + 5, y: eight!.y + 5 })?.run.map(({ face }) => face)).toEqual([
      '8S',
      '7D',
    ]);
    expect(hitAt(layout, { x: hidden!.x + 5, y: hidden!.y + 2 })).toBeUndefined();
  });

  it('finds both columns for a drop between them, however far below', () => {
    const layout = lay({});
    expect(pilesNear(layout, { x: layout.column(3).x - 30, y: 450 })).toEqual([3, 2]);
  });
});
