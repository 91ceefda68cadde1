import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { createMemoryStorage, playGame } from '../../../engine/index.ts';
import { board } from '../boards.test-support.ts';
import { Mines } from '../index.ts';
import { playWell } from '../play.test-support.ts';
import { writeCode } from '../rules.ts';

const patient = { timeout: 20_000 };
const LINK = `#mines=${writeCode(board('S... .... ..*. *...'))}`;
const click = async (name) => userEvent.click(await screen.findByRole('button', { name }, patient));
const cells = () => document.querySelectorAll('[role="gridcell"]');
const expectCells = (count) => waitFor(() => expect(cells()).toHaveLength(count), patient);

test('a link opens at once when nothing is lost by it', async () => {
  location.hash = LINK;
  render(<Mines storage="memory" />);
  await expectCells(16);
  expect(location.hash).toBe('');
});

test('a link asks before it replaces a game under way', async () => {
  render(<Mines storage="memory" seed={1} />);
  await expectCells(81);
  await userEvent.click(cells()[40]);
  location.hash = LINK;
  await click('Keep Playing');
  expect(cells()).toHaveLength(81);

  location.hash = LINK;
  await click('Open Board');
  await expectCells(16);
});

test('a link asks before it replaces a saved game, however slow the storage is', async () => {
  const storage = createMemoryStorage();
  const game = await playGame(Mines, { storage });
  playWell(game, 1);
  game.session.close();
  await game.wait();
  await import('./LinkDialog.tsx');
  const get = async (...args) => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    return storage.get(...args);
  };

  location.hash = LINK;
  render(<Mines storage={{ ...storage, get }} />);
  await click('Keep Playing');
  expect(cells()).toHaveLength(81);
  expect(screen.getByRole('button', { name: 'Resume' })).toBeDefined();
});

test('a faulty link says what is wrong with it', async () => {
  location.hash = LINK.slice(0, -2);
  render(<Mines storage="memory" />);
  expect(await screen.findByText('This code is cut short or mistyped.', {}, patient)).toBeDefined();
});
