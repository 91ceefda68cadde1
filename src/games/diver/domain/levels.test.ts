import { describe, expect, test } from 'vitest';
import { ignoreEvent, type TimedAction } from '../../../engine/core/index.ts';
import { verify } from '../rules.ts';
import { parseLevel } from './level.ts';
import { rules, HZ, type Action } from './game.ts';
import { builtInLevels } from './levels.ts';
import { pilot } from './pilot.ts';
import { cellsSeenBy, isBoat, sharksAt } from './sharks.ts';

function search(levels: string[], pace: number, seconds = 300) {
  const state = rules.start({ levels }, 0);
  const actions: TimedAction<Action>[] = [];
  let end = 0;
  while (!rules.outcome(state) && end < seconds * HZ) {
    rules.realtime!.tick(state, ignoreEvent);
    end++;
    for (const move of pilot(state, pace)) {
      rules.apply(state, move, ignoreEvent);
      actions.push([end, move]);
    }
  }
  const record = {
    format: 1,
    game: 'diver',
    version: rules.version,
    options: { levels },
    seed: 0,
    actions,
    end,
  };
  return { state, record };
}

test('there are ten levels', () => {
  expect(builtInLevels).toHaveLength(10);
});

describe.each(builtInLevels.map((text) => ({ text, level: parseLevel(text) })))(
  '$level.title',
  ({ text, level }) => {
    test.each([
      { movesPerSecond: 5, pace: 4 },
      { movesPerSecond: 3.4, pace: 6 },
    ])(
      'gives up every pearl for no life at $movesPerSecond moves a second at most',
      ({ movesPerSecond, pace }) => {
        const { state, record } = search([text], pace);
        const gaps = record.actions.map(([time], index) => time - (record.actions[index - 1]?.[0] ?? 0));
        expect(HZ / Math.min(...gaps)).toBeLessThanOrEqual(movesPerSecond);
        expect(state.lives).toBe(3);
        expect(verify(record)).toMatchObject({ won: true, score: level.pearls });
      },
    );

    test('never has a shark see the boat', () => {
      const longestRoundTrip = 2 * Math.max(level.width, level.height);
      const seen = Array.from({ length: longestRoundTrip }, (_, steps) =>
        sharksAt(level, steps, { ...level, x: 0, y: 0 }).flatMap((shark) => cellsSeenBy(level, shark)),
      ).flat();
      expect(seen.length).toBeGreaterThan(0);
      expect(seen.filter((cell) => isBoat(level, cell))).toEqual([]);
    });
  },
);

test('the search leaves a pearl alone that would cost a life', () => {
  expect(search(['D.H..P\nP#####'], 4, 10).state).toMatchObject({ lives: 3, pearls: 1 });
});
