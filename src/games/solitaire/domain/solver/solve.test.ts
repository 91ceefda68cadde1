import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, ignoreEvent } from '../../../../engine/core/index.ts';
import { DECK, rankOf, suitOf, SUITS } from '../cards.ts';
import { DealError, positionOf, type Deal } from '../deal.ts';
import { rules } from '../game.ts';
import { legalMoves, playAll, sketch } from '../notation.test-support.ts';
import { isWon, play, type Draw, type Position } from '../position.ts';
import { randomDeck } from '../shuffle.ts';
import { decide, runSlices } from './decide.ts';
import { Layout } from './layout.ts';
import { nodeOf } from './node.ts';
import { Search } from './search.ts';
import { advise, solve } from './solve.ts';

function dealOf(seed: number, draw: Draw): Deal {
  const { columns, stock } = positionOf({ draw, redeals: null, deck: randomDeck(seed) });
  return { draw, stock, tableau: columns.map(({ hidden, shown }) => [...hidden, ...shown]) };
}

/** Tries every legal move and knows nothing else. Gives up on a position that is too large for that. */
function plainSearch(start: Position, limit: number): 'win' | 'loss' | undefined {
  const keyOf = ({ columns, stock, waste, redeals }: Position) =>
    [
      columns.map(({ hidden, shown }) => `${hidden.join('')}|${shown.join('')}`).sort(),
      stock,
      waste,
      redeals,
    ].join('/');
  const seen = new Set([keyOf(start)]);
  const open = [start];
  const height = ({ foundations }: Position) => SUITS.reduce((sum, suit) => sum + foundations[suit], 0);
  for (let position = open.pop(); position; position = open.pop()) {
    if (isWon(position)) return 'win';
    if (seen.size > limit) return undefined;
    const next = legalMoves(position).map((move) => play(position, move)!);
    for (const child of next.sort((a, b) => height(a) - height(b))) {
      const key = keyOf(child);
      if (!seen.has(key)) open.push(child);
      seen.add(key);
    }
  }
  return 'loss';
}

/** Uneven foundations and few columns make twins, empty columns and cards taken back matter. */
function randomEndgame(seed: number): Position {
  const random = createRandom(seed);
  const [S = 0, H = 0, C = 0, D = 0] = SUITS.map(() => 7 + random.below(5));
  const foundations = { S, H, C, D };
  const cards = random.shuffle(DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]));
  const stock = cards.splice(0, random.below(8));
  const piles = Array.from({ length: 2 + random.below(3) }, () => cards.splice(0, 2 + random.below(5)));
  let position: Position = {
    draw: random.below(3) === 0 ? 1 : 3,
    redeals: [null, null, null, 0, 1, 2][random.below(6)] ?? null,
    columns: piles.map((pile) => ({ hidden: pile.slice(0, -1), shown: pile.slice(-1) })),
    stock: [...stock, ...cards],
    waste: [],
    foundations,
  };
  for (let moves = random.below(5); moves > 0; moves--) {
    const [move] = random.shuffle(legalMoves(position));
    if (move) position = play(position, move)!;
  }
  return position;
}

describe('the solver', () => {
  it('agrees with a plain exhaustive search on random endgames', () => {
    const counts = { win: 0, loss: 0 };
    for (let seed = 0; seed < 400; seed++) {
      const position = randomEndgame(seed);
      const expected = plainSearch(position, 1500);
      if (!expected) continue;
      const { verdict, moves } = runSlices(advise(position))!;
      expect(verdict, `endgame ${seed}`).toBe(expected);
      expect(isWon(playAll(position, moves)!)).toBe(expected === 'win');
      counts[expected]++;
    }
    expect(Math.min(counts.win, counts.loss)).toBeGreaterThan(80);
  });

  it('rules out nothing that can be won when it asks the easier games at every choice', () => {
    for (let seed = 0; seed < 5000; seed++) {
      const position = randomEndgame(seed);
      const [alone, helped] = [[24], [24, 1 + (seed % 6), 0]].map((closedCards) => {
        const search = new Search(new Layout(position), closedCards);
        runSlices(search.reserve(1000));
        const finding = search.run(nodeOf(position), 1000, seed, true);
        return typeof finding === 'string' ? finding : 'win';
      });
      if (alone === 'unknown' || helped === 'unknown') continue;
      expect(helped, `endgame ${seed}`).toBe(alone);
    }
  });

  it('takes a card back from the foundation when only that wins', () => {
    const position = sketch({ columns: ['KS', 'KC KD QC QD JC TD | JD'], home: 'QS KH TC 9D' });
    const { moves } = runSlices(advise(position))!;
    expect(moves[0]).toEqual({ type: 'move', card: 'KH', to: 2 });
    expect(isWon(playAll(position, moves)!)).toBe(true);
  });

  it.each([1, 3] as const)('gives lines that the rules accept, in draw %i', (draw) => {
    const solutions = Array.from({ length: 40 }, (_, seed) => solve(dealOf(seed, draw)));
    expect(solutions.filter(({ verdict }) => verdict === 'win').length).toBeGreaterThan(25);
    solutions.forEach(({ verdict, moves }, seed) => {
      const start = rules.start({ draw, scoring: 'none', winnable: false }, seed);
      const end = moves.reduce((state, move) => rules.apply(state, move, ignoreEvent)!, start);
      expect(isWon(end.position)).toBe(verdict === 'win');
    });
  });

  it('shortens the line that it shows to a player', () => {
    const lengths = { found: 0, shown: 0 };
    for (let seed = 0; seed < 10; seed++) {
      lengths.found += solve(dealOf(seed, 1)).moves.length;
      lengths.shown += runSlices(
        advise(positionOf({ draw: 1, redeals: null, deck: randomDeck(seed) })),
      )!.moves.length;
    }
    expect(lengths.shown).toBeLessThan(lengths.found * 0.8);
  });

  it('says that it does not know when it is stopped or out of budget', () => {
    const verdicts = Array.from({ length: 30 }, (_, seed) =>
      solve(dealOf(seed, 3), { shouldStop: () => true }),
    );
    expect(verdicts).toContainEqual({ verdict: 'unknown', moves: [] });
    expect(runSlices(decide(positionOf({ draw: 3, redeals: null, deck: randomDeck(1) }), 1))).toBe('unknown');
  });

  it.each([
    [{ draw: 2 }, 'draw must be 1 or 3'],
    [{ redeals: 7 }, 'redeals must be 0, 1 or 2'],
    [{ tableau: [['AS']] }, 'seven columns'],
    [{ stock: ['10H'] }, '"10H" is no card'],
    [{ stock: Array(24).fill('AS') }, 'each of the 52 cards once'],
    [{ stock: Array(1_000_000).fill('AS') }, 'at most 52'],
  ])('names what is wrong with a deal (%#)', (change, message) => {
    expect(() => solve({ ...dealOf(1, 1), ...change } as Deal)).toThrow(message);
  });

  it('refuses anything else with a DealError', () => {
    const change = fc.dictionary(fc.constantFrom('tableau', 'stock'), fc.anything(), { minKeys: 1 });
    const deal = fc.oneof(
      fc.anything(),
      change.map((fields) => ({ ...dealOf(1, 1), ...fields })),
    );
    fc.assert(
      fc.property(deal, (data) => {
        expect(() => solve(data as Deal)).toThrow(DealError);
      }),
    );
  });
});
