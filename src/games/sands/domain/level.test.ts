import fc from 'fast-check';
import { expect, test } from 'vitest';
import { problemsFoundBy } from '../../../../tests/support/levels.ts';
import mission from '../levels/mission-1.txt?raw';
import { Ground, parseLevel, rules } from './index.ts';
import { regionsOf } from './passages.ts';
import { skirmishLevel } from './skirmish.ts';
import { cellAt, cellMiddle } from './terrain.ts';
import { drawMap, run, world } from './testing/world.ts';
import { distance } from './space.ts';

const problemsOf = (text: string) =>
  problemsFoundBy(parseLevel)(text).map(({ code, line, column }) =>
    line ? `${code} ${line}:${column}` : code,
  );

test('a map gives its ground, pieces, settings and words', () => {
  const level = parseLevel(
    [
      '; Twin Rocks',
      '; Note: be quick.',
      '; Credits: 500, 900',
      '; computer = HARD',
      '; goal: build tank 3, survive 60',
      'P1~T1+*#',
      '==.W=C2.',
    ].join('\n'),
  );
  expect(level).toMatchObject({
    title: 'Twin Rocks',
    briefing: ['Note: be quick.'],
    credits: [500, 900],
    computer: 'hard',
    goals: [
      { code: 'build', kind: 'tank', amount: 3 },
      { code: 'survive', kind: null, amount: 60 },
    ],
    pieces: [
      { house: 0, kind: 'turbine', x: 0, y: 0 },
      { house: 0, kind: 'tank', x: 3, y: 0 },
      { house: 1, kind: 'scout', x: 5, y: 1 },
    ],
    burrowers: [{ x: 3, y: 1 }],
  });
  const { rock, dunes, sand, cliff } = Ground;
  expect([...level.ground].slice(0, 8)).toEqual([rock, rock, dunes, dunes, dunes, sand, sand, cliff]);
  expect([...level.crystal].slice(4, 8)).toEqual([0, 150, 400, 0]);
});

test.each([
  ['Windows line ends and a byte order mark', `\uFEFF${mission.replaceAll('\n', '\r\n')}`],
  ['blank lines and trailing spaces', `\n\n${mission.replaceAll('\n', '  \n')}\n\n`],
  ['lower case', mission.replace(/[A-Z](?=\d)/g, (letter) => letter.toLowerCase())],
])('%s change nothing', (_, text) => {
  expect(parseLevel(text)).toEqual(parseLevel(mission));
});

test.each([
  ['T1.T..T2', ['missing-house 1:4']],
  ['T1.2..T2', ['stray-house 1:4']],
  ['T1.?..T2', ['unknown-symbol 1:4']],
  ['; goal: destroy silo\nT1..T2', ['no-target']],
  ['T1......', ['empty-house']],
  ['P1..T2\n=.....', ['no-room 1:1']],
  ['T2..P1', ['no-room 1:5']],
  ['..P1..T2\nF1==....\n===.....\n===.....', ['no-room 2:1']],
  ['; credits: lots\n; goals: win\nT1..T2', ['bad-setting 1:1', 'bad-setting 2:1']],
  ['; credits: 1,000\nT1..T2', ['bad-setting 1:1']],
  ['; allow: tank dragon\nT1..T2', ['bad-setting 1:1']],
  [`T1T2${'W'.repeat(21)}`, ['too-many-burrowers 1:25']],
  [`T1T2${'.'.repeat(253)}`, ['too-wide 1:257']],
])('%j is refused with %j', (text, problems) => {
  expect(problemsOf(text)).toEqual(problems);
});

test('more vehicles than a house may have are refused', () => {
  expect(problemsOf(drawMap(100, 22, (_, y) => (y === 0 ? 'T2' : 'T1')))).toEqual(['too-many-vehicles 22:1']);
});

test('any text is refused or can be played', () => {
  const piece = fc.constantFrom(...'Y1 F2 R1 R2 P1 S2 G1 G2 H1 H2 T1 T2 L2 C1 ## ** W. ~+ T. 2='.split(' '));
  const cell = fc.oneof({ arbitrary: fc.constant('=='), weight: 6 }, piece);
  const row = fc.array(cell, { minLength: 5, maxLength: 5 }).map((cells) => cells.join(''));
  const map = fc
    .array(row, { minLength: 1, maxLength: 5, size: 'max' })
    .map((rows) => `; computer: hard\n; peace: 0\n${rows.join('\n')}`);
  let played = 0;
  fc.assert(
    fc.property(fc.oneof(map, fc.string({ unit: 'binary' })), (text) => {
      if (problemsOf(text).length > 0) return;
      run(world(text), 60);
      played++;
    }),
    { numRuns: 1500 },
  );
  expect(played).toBeGreaterThan(10);
});

test('skirmish maps are the same for both houses, with crystal at hand and a way to the enemy', () => {
  for (let seed = 0; seed < 40; seed++) {
    const state = rules.start({ mode: 'skirmish', strength: 'easy' }, seed);
    expect(state.ground.join()).toBe(state.ground.toReversed().join());
    expect(state.crystal.join()).toBe(state.crystal.toReversed().join());
    const regions = regionsOf(state);
    const [home, ...others] = new Set(state.vehicles.map(({ x, y }) => regions[cellAt(state, x, y)]));
    expect(others).toEqual([]);
    const atHand = state.crystal.filter(
      (_, cell) => regions[cell] === home && distance(cellMiddle(state, cell), state.focus) < 22,
    );
    expect(atHand.reduce((sum, amount) => sum + amount, 0)).toBeGreaterThan(15_000);
  }
});

test('a seed gives one skirmish map, and the next seed another', () => {
  expect(skirmishLevel(7)).toEqual(skirmishLevel(7));
  expect(skirmishLevel(7).ground).not.toEqual(skirmishLevel(8).ground);
});
