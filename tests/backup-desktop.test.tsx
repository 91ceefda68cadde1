import { act, render, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Mines } from '../src/games/mines/index.ts';
import { Desktop } from '../src/index.ts';
import { importedStorage } from './support/backup.ts';

test('the desktop renders on a server, and hydrates without a warning to a save of every game', async () => {
  const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  onTestFinished(() => void vi.restoreAllMocks());
  const { storage } = await importedStorage();
  const element = (
    <StrictMode>
      <Desktop storage={storage} />
    </StrictMode>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(element);
  expect(container.textContent).toContain('Two');

  const root = await act(async () => hydrateRoot(container, element, { onRecoverableError: console.error }));
  await waitFor(() => expect(container.querySelectorAll('[data-scene="paused"]')).toHaveLength(8), {
    timeout: 50_000,
  });
  expect(container.textContent).toContain('Arcade');
  act(() => root.unmount());
  for (const spy of complaints) expect(spy).not.toHaveBeenCalled();
});

test('Scores counts the results of a game that the host has given another id', async () => {
  const { storage } = await importedStorage();
  const apps = [{ id: 'coffee', title: 'Coffee Break', component: Mines }];
  render(<Desktop storage={storage} apps={apps} alwaysOpen={['scores']} />);
  await screen.findByRole('row', { name: /^Coffee Break [1-9]/ }, { timeout: 50_000 });
  expect(screen.getAllByRole('row')).toHaveLength(2);
});
