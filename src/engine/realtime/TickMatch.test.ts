import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ignoreEvent } from '../core/index.ts';
import { TickMatch } from './TickMatch.ts';

const rules = {
  id: 'sum',
  version: 1,
  presets: {},
  schemas: { options: v.unknown(), action: v.unknown() },
  start: () => 0,
  apply: (sum: number, term: number) => sum + term,
  outcome: () => undefined,
  realtime: { hz: 60, tick: () => {} },
};

test('each save holds the whole record, however few actions came since the one before', () => {
  const match = TickMatch.start(rules, {}, 1);
  for (const terms of [[], [], [1], [], [2, 3]]) {
    for (const term of terms) match.act(term, ignoreEvent);
    match.tick(ignoreEvent);
    const restored = TickMatch.restore(rules, match.save());
    expect([restored.state, restored.record()]).toEqual([match.state, match.record()]);
  }
  expect(match.state).toBe(6);
});
