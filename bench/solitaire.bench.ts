import { rules, solve, type Deal } from 'cde-games/solitaire/rules';
import { median, milliseconds, percentile, type Benchmark, type Figure } from './report.ts';

// Every run takes new deal numbers, so nothing can be tuned to them. A time is that of the whole call:
// checking the deal, searching, and spelling the line out through the rules. One warm-up round is not counted.
const DEALS = 2000;
const firstNumber = Math.floor(Math.random() * 2 ** 31);
const numbers = Array.from({ length: DEALS }, (_, index) => firstNumber + index);

/** Half of what lonelybot leaves undecided after a second, in per cent. */
const UNDECIDED_GOAL = { 1: 0.3, 3: 0.8 };

function randomDeal(draw: 1 | 3, number: number): Deal {
  const { columns, stock } = rules.start({ draw, scoring: 'none', winnable: false }, number).position;
  return { draw, stock, tableau: columns.map(({ hidden, shown }) => [...hidden, ...shown]) };
}

function solveForASecond(deal: Deal): { verdict: string; time: number } {
  const start = performance.now();
  const { verdict } = solve(deal, { shouldStop: () => performance.now() - start > 1000 });
  return { verdict, time: performance.now() - start };
}

function solverFigures(draw: 1 | 3): Figure[] {
  const deals = numbers.map((number) => randomDeal(draw, number));
  deals.slice(0, 50).forEach(solveForASecond);
  const results = deals.map(solveForASecond);
  const wins = results.filter(({ verdict }) => verdict === 'win').map(({ time }) => time);
  const undecided = results.filter(({ verdict }) => verdict === 'unknown').length;
  return [
    { name: `draw ${draw}: median time to a win`, value: median(wins), unit: 'ms', atMost: 1 },
    { name: `draw ${draw}: deals won`, value: (100 * wins.length) / DEALS, unit: '%' },
    {
      name: `draw ${draw}: undecided after 1 s, of ${DEALS} deals`,
      value: (100 * undecided) / DEALS,
      unit: '%',
      atMost: UNDECIDED_GOAL[draw],
    },
  ];
}

function dealFigures(): Figure[] {
  return Object.entries(rules.presets).map(([preset, options]) => {
    const times = numbers.slice(0, 500).map((number) => milliseconds(() => rules.start(options, number)));
    return {
      name: `${preset}: a winnable deal, 99th percentile`,
      value: percentile(times, 0.99),
      unit: 'ms',
      atMost: 50,
    };
  });
}

const benchmark: Benchmark = () => [...solverFigures(1), ...solverFigures(3), ...dealFigures()];
export default benchmark;
