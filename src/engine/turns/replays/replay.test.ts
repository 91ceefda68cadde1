import { expect, test } from 'vitest';
import { Tally } from '../../../../tests/support/tally/index.tsx';
import { playGame } from '../../index.ts';
import { Replay } from './replay.ts';

test('a replay has its own past, not that of the game in progress', async () => {
  const { session, results, wait } = await playGame(Tally);
  for (const amount of [2, 3]) session.send(amount);
  await wait();
  session.dispatch({ type: 'newGame' });
  const replay = await Replay.of(Tally.game.definition, results[0].record);
  const snapshot = replay.snapshotAt(2, session.snapshot());
  expect([1, 2, 3].map((steps) => snapshot.past(steps)?.sum)).toEqual([2, 0, undefined]);
});
