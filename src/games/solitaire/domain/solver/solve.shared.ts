import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { positionOf, readDeal, type Deal } from '../deal.ts';
import { playAll } from '../notation.test-support.ts';
import { isWon } from '../position.ts';
import { solve } from './solve.ts';

const deals = JSON.parse(readFileSync('../shared/klondike-deals.json', 'utf8')) as (Deal & {
  seed: number;
  verdict: string;
})[];

it.each([1, 3])('decides every reference deal in draw %i as listed', (draw) => {
  for (const deal of deals.filter((listed) => listed.draw === draw)) {
    const { verdict, moves } = solve(deal);
    expect(deal.verdict === 'unknown' ? ['win', 'loss'] : [deal.verdict], `deal ${deal.seed}`).toContain(
      verdict,
    );
    expect(isWon(playAll(positionOf(readDeal(deal)), moves)!)).toBe(verdict === 'win');
  }
});
