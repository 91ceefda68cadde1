import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ignoreEvent } from '../../../engine/core/index.ts';
import { verify } from '../rules.ts';
import { DECK, type Card } from './cards.ts';
import { rules, type Action, type Event, type State } from './game.ts';
import { allCards, columnTexts, legalMoves, playAll, stateOf } from './notation.test-support.ts';
import { DRAW, isWon, type Target } from './position.ts';
import { runSlices } from './solver/decide.ts';
import { advise } from './solver/solve.ts';

const move = (card: Card, to: Target, follow?: Action['follow']): Action => ({
  type: 'move',
  card,
  to,
  follow,
});

function after(start: State, ...actions: Action[]): State {
  return actions.reduce((state, action) => rules.apply(state, action, ignoreEvent)!, start);
}

describe('moves', () => {
  it('carries a run and turns the card that it uncovers', () => {
    const events: Event[] = [];
    const next = rules.apply(stateOf({ columns: ['2C 5D | 9H 8S', 'TC'] }), move('9H', 1), (event) =>
      events.push(event),
    )!;
    expect(columnTexts(next.position).slice(0, 2)).toEqual(['2C | 5D', 'TC 9H 8S']);
    expect(events).toEqual([
      { type: 'moved', card: '9H', to: 1 },
      { type: 'revealed', card: '5D' },
    ]);
  });

  it('splits a run, fills an empty column with a king and takes a card back', () => {
    const start = stateOf({ columns: ['9H 8S 7D', '9D', '', '4S'], waste: 'KC', home: '3H' });
    const { position } = after(start, move('8S', 1), move('KC', 2), move('3H', 3));
    expect(columnTexts(position).slice(0, 4)).toEqual(['9H', '9D 8S 7D', 'KC', '4S 3H']);
    expect(position.foundations.H).toBe(2);
  });

  it.each([
    ['the same colour', move('9H', 2)],
    ['a gap in rank', move('8S', 1)],
    ['a queen on an empty column', move('QD', 6)],
    ['a face-down card', move('AC', 'foundation')],
    ['a covered card to the foundation', move('9H', 'foundation')],
    ['a buried waste card', move('AS', 'foundation')],
    ['a buried foundation card', move('7H', 0)],
  ])('refuses %s', (_, action) => {
    const state = stateOf({ columns: ['AC | 9H 8S', 'TC', 'TD'], waste: 'AS QD', home: '8H' });
    expect(rules.apply(state, action, ignoreEvent)).toBeUndefined();
  });

  it('draws three, then what is left, then turns the waste over', () => {
    const start = stateOf({ draw: 3, stock: '2C 3C 4C 5C' });
    expect(after(start, DRAW).position.waste).toEqual(['2C', '3C', '4C']);
    expect(after(start, DRAW, DRAW).position.waste.at(-1)).toBe('5C');
    expect(after(start, DRAW, DRAW, DRAW).position).toEqual(start.position);
  });

  it('keeps each card in one place whatever is played', () => {
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 60, maxLength: 60 }), (seed, choices) => {
        let state = rules.start({ draw: seed % 2 ? 1 : 3, scoring: 'standard', winnable: false }, seed);
        for (const choice of choices) {
          const moves = legalMoves(state.position);
          state = after(state, { ...moves[choice % moves.length]!, follow: 'safe' });
        }
        expect(allCards(state.position).sort()).toEqual(DECK.toSorted());
      }),
      { numRuns: 30 },
    );
  });
});

describe('scoring', () => {
  const table = { columns: ['9C | AH', '2S'], waste: '7D AD' };

  it('counts standard points and never falls below zero', () => {
    expect(after(stateOf(table), move('AD', 1)).score).toBe(5);
    expect(after(stateOf(table), move('AH', 'foundation')).score).toBe(15);
    expect(after(stateOf(table), move('AH', 'foundation'), move('AH', 1)).score).toBe(0);
    expect(after(stateOf(table, 'standard', 130), DRAW).score).toBe(30);
    expect(after(stateOf({ ...table, draw: 3 }, 'standard', 130), DRAW).score).toBe(110);
    expect(after(stateOf(table, 'standard', 30), DRAW).score).toBe(0);
  });

  it('pays five a card in Vegas and limits the passes', () => {
    expect(after(stateOf(table, 'vegas', -52), move('AH', 'foundation')).score).toBe(-47);
    const draws = (preset: string) => {
      let count = 0;
      for (let state = rules.start(rules.presets[preset]!, 1); (state = after(state, DRAW));) count++;
      return count;
    };
    expect([draws('vegasOne'), draws('vegasThree')]).toEqual([24, 3 * 8 + 2]);
  });

  it('counts nothing without scoring', () => {
    expect(after(stateOf(table, 'none'), move('AH', 'foundation')).score).toBe(0);
  });
});

describe('what follows a move', () => {
  it('sends home only the cards that no column can need', () => {
    const start = stateOf({ columns: ['KC | 2H', '9D | 3H', '5S AH'], stock: '9S' });
    expect(after(start, { type: 'draw', follow: 'safe' }).followers).toEqual(['AH', '2H']);
  });

  it('leaves the waste alone in draw three, and a card that was taken back', () => {
    const start = stateOf({ draw: 3, columns: ['KC | 3S'], stock: '9S 9C AC', home: '2H' });
    expect(after(start, { type: 'draw', follow: 'safe' }).followers).toEqual([]);
    expect(after(start, move('2H', 0, 'safe')).position.foundations.H).toBe(1);
  });

  it('finishes a decided game', () => {
    const start = stateOf({ columns: ['KH | QS', 'KD'], stock: 'KS QH', home: 'JS JH KC QD' });
    const end = after(start, move('QS', 1, 'finish'));
    expect(end.followers).toEqual(['QS', 'KD', 'KS', 'QH', 'KH']);
    expect(rules.outcome(end)).toEqual({ won: true, score: 55, details: { moves: 1 } });
  });

  it('does not finish while the stock still hides the way', () => {
    const start = stateOf({ draw: 3, stock: 'JS QS KS', home: 'TS KH KC KD' });
    expect(rules.outcome(after(start, { type: 'draw', follow: 'finish' }))).toBeUndefined();
  });
});

describe('deals', () => {
  it.each(Object.keys(rules.presets))('can be won in %s', (preset) => {
    for (let seed = 0; seed < 12; seed++) {
      const { position } = rules.start(rules.presets[preset]!, seed);
      expect(isWon(playAll(position, runSlices(advise(position))!.moves)!)).toBe(true);
    }
  });

  it('keeps the cards of each deal number', () => {
    // Whoever changes the shuffle or the solver's order renumbers the deals, and must raise the version.
    const firstCards = Object.values(rules.presets).map((options) =>
      Array.from({ length: 12 }, (_, seed) => rules.start(options, seed).deck[0]).join(' '),
    );
    expect(firstCards).toMatchInlineSnapshot(`
      [
        "9D 2H JH 5C AH KD KS TH 6D 2D 7S 7D",
        "AD 2H JH 5C AH KD KS TH 6D 8D 7S 4D",
        "7H 8C 6H 5C 9C 6H 7D 3H 2S KC 3S 7D",
        "AD 2H JH 5C JH 4S 6C 3H 5H 4D 7S 4D",
      ]
    `);
  });

  it('deals the pinned cards whatever the number', () => {
    const options = rules.presets.drawThree!;
    const state = rules.start(options, 7);
    expect(rules.start(rules.pin!(options, state), 8)).toEqual(state);
  });

  it('verifies a won record and refuses a deck with a card twice', () => {
    const options = rules.presets.drawThree!;
    const { moves } = runSlices(advise(rules.start(options, 7).position))!;
    const actions = moves.map((action, time) => [time, action]);
    const record = { format: 1, game: 'solitaire', version: 1, options, seed: 7, actions, end: 900 };
    expect(verify(record)).toMatchObject({ won: true, preset: 'drawThree', time: 900 });
    expect(() => verify({ ...record, options: { ...options, deck: DECK.with(0, 'KD') } })).toThrow(
      'malformed',
    );
  });
});
