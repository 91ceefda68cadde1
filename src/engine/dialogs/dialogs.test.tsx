import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { definition, Tally } from '../../../tests/support/tally/index.tsx';
import { defineGame } from '../index.ts';

const find = (role, name) => screen.findByRole(role, { name }, { timeout: 20_000 });
const click = async (role, name) => userEvent.click(await find(role, name));

const outcome = (state) => definition.rules.outcome(state) && { won: false, score: 1234 };
const Arcade = defineGame({
  ...definition,
  rules: { ...definition.rules, outcome },
  scores: { ranking: 'highest' },
});

test.each([
  ['time', Tally, /Time: 0:\d\d\.\d{3}/],
  ['score', Arcade, /Score: 1,234/],
])('the name dialog tells the %s where that decides the rank', async (_, Game, result) => {
  render(<Game storage="memory" />);
  await click('button', 'Add 5');
  expect((await find('dialog', 'New High Score')).textContent).toMatch(result);
});

test('the statistics of a game that is played for points count lost games too', async () => {
  render(<Arcade storage="memory" />);
  await click('button', 'Add 5');
  await click('button', 'Cancel');
  await click('menuitem', 'Game');
  await click('menuitem', 'Statistics…');
  expect((await find('dialog', 'Statistics')).textContent).toContain('Best score1,234Mean score1,234');
});
