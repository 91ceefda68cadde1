import { expect, test } from 'vitest';
import { ignoreEvent, type TimedAction } from '../../../engine/core/index.ts';
import { verify } from '../rules.ts';
import { builtInLevels } from './levels.ts';
import { pilot } from './pilot.ts';
import { LIVES, rules, tick, HZ } from './game.ts';
import { findRoute } from './search.ts';
import type { Action, Options, State } from './state.ts';

function follow(options: Options, goesOn: (state: State) => boolean, route?: string) {
  const state = rules.start(options, 0);
  const actions: TimedAction<Action>[] = [];
  let end = 0;
  for (; goesOn(state) && !state.won && state.lives === LIVES && end < 600 * HZ; end++) {
    for (const controls of pilot(state, route)) {
      rules.apply(state, controls, ignoreEvent);
      actions.push([end, controls]);
    }
    tick(state, ignoreEvent);
  }
  return {
    state,
    record: { format: 1, game: 'jump', version: rules.version, options, seed: 0, actions, end },
  };
}

test.each(builtInLevels.map((_, index) => index + 1))(
  'the stored route leaves level %i with all lives',
  (level) => {
    const { state } = follow(rules.presets[`level-${level}`]!, ({ levelNumber }) => levelNumber === level);
    expect(state).toMatchObject(level < 8 ? { lives: 3, levelNumber: level + 1 } : { lives: 3, won: true });
  },
);

test('the routes make one run through all eight levels, and its record verifies', () => {
  const { state, record } = follow({ level: 1 }, () => true);
  expect(verify(record)).toMatchObject({
    won: true,
    score: state.score,
    preset: 'level-1',
    details: { level: 8 },
  });
});

test('the search finds a route that waits for a platform', () => {
  const level = '.\n.\n.\nS\n##.--------M.##';
  const { state } = follow({ level: 1, levels: [level] }, () => true, findRoute(level));
  expect(state).toMatchObject({ won: true, lives: 3 });
});

test('the search finds no route over a gap that is too wide', () => {
  expect(findRoute('S\n##..........##')).toBeUndefined();
});
