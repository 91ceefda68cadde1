import { act, fireEvent, render, screen } from '@testing-library/react';
import { lazy, StrictMode } from 'react';
import { createPortal } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { createMemoryStorage } from '../../engine/index.ts';
import { Tally } from '../../../tests/support/tally/index.tsx';
import { useAppWindow } from '../appWindow.ts';
import { Desktop } from './Desktop.tsx';

const notes = { id: 'notes', title: 'Notes', component: () => <input aria-label="Note" /> };

afterEach(() => vi.restoreAllMocks());

test('it renders on a server without inline styles, and hydrates to the stored windows', async () => {
  const complaints = vi.spyOn(console, 'error');
  const storage = createMemoryStorage();
  const earlier = render(<Desktop apps={[notes]} storage={storage} defaultOpen={['notes', 'notes']} />);
  await screen.findAllByRole('dialog');
  earlier.unmount();

  const element = (
    <StrictMode>
      <Desktop apps={[notes]} storage={storage} locale="de" theme="moss" />
    </StrictMode>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(element);
  expect(container.innerHTML).toContain('Bedienfeld');
  expect(container.innerHTML).not.toContain('style=');
  const root = await act(async () => hydrateRoot(container, element, { onRecoverableError: console.error }));
  expect(await screen.findAllByRole('dialog')).toHaveLength(2);
  expect(document.activeElement).toBe(document.body);
  act(() => root.unmount());
  container.remove();
  expect(complaints).not.toHaveBeenCalled();
});

test('new props keep an app mounted, until it is no longer among the apps', async () => {
  const props = { storage: 'memory', defaultOpen: ['notes'] };
  const { rerender } = render(<Desktop {...props} apps={[notes]} locale="en" />);
  const field = await screen.findByLabelText('Note');
  rerender(<Desktop {...props} apps={[{ ...notes, title: 'Notizen' }]} locale="de" theme="ember" />);
  expect(screen.getByRole('dialog', { name: 'Notizen' }).contains(field)).toBe(true);
  expect(screen.getByRole('button', { name: 'Eins' })).toBeDefined();
  rerender(<Desktop {...props} apps={[]} />);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('an app that suspends waits in its own window', async () => {
  let arrive;
  const component = lazy(() => new Promise((resolve) => (arrive = resolve)));
  render(<Desktop storage="memory" apps={[{ ...notes, component }]} defaultOpen={['notes']} />);
  await screen.findByText('Loading…');
  await act(async () => arrive({ default: notes.component }));
  expect(await screen.findByLabelText('Note')).toBeDefined();
});

const showing = (component, defaultOpen = ['notes']) =>
  render(<Desktop storage="memory" apps={[{ ...notes, component }]} defaultOpen={defaultOpen} />);
const closeButton = () => screen.getAllByRole('button', { name: 'Close' }).at(-1);

test("an app's autoFocus leaves the order of the windows alone", async () => {
  const failed = vi.fn();
  window.addEventListener('error', failed);
  showing(() => <input autoFocus />, ['notes', 'notes']);
  const windows = await screen.findAllByRole('dialog');
  window.removeEventListener('error', failed);
  expect(failed).not.toHaveBeenCalled();
  expect(windows.map(({ style }) => style.zIndex)).toEqual(['1', '2']);
});

test("a right click in an app's portal is left to the browser", async () => {
  showing(() => createPortal(<input aria-label="Outside" />, document.body));
  expect(fireEvent.contextMenu(await screen.findByLabelText('Outside'))).toBe(true);
});

test('a double click closes one window', async () => {
  showing(notes.component, ['notes', 'notes']);
  await screen.findAllByRole('dialog');
  for (const detail of [1, 2]) fireEvent.click(closeButton(), { detail });
  expect(screen.getAllByRole('dialog')).toHaveLength(1);
});

test('the handle of a closed window leaves the next one alone', async () => {
  let handle;
  showing(() => void (handle = useAppWindow()));
  await screen.findByRole('dialog');
  const closed = handle;
  fireEvent.click(closeButton());
  act(() => void closed.open('notes'));
  act(() => {
    closed.setTitle('Saved');
    closed.close();
  });
  expect(screen.getByRole('dialog', { name: 'Notes' })).toBeDefined();
});

test('a game pauses under a maximised window', async () => {
  const apps = [{ id: 'tally', title: 'Tally', component: Tally }, notes];
  render(<Desktop storage="memory" apps={apps} defaultOpen={['tally', 'notes']} />);
  fireEvent.click(await screen.findByRole('button', { name: 'Add 1' }));
  const { dataset } = document.querySelector('.cde-game-frame');
  expect(dataset.scene).toBe('playing');
  fireEvent.click(screen.getAllByRole('button', { name: 'Maximize' }).at(-1));
  expect(dataset.scene).toBe('paused');
});

test('Tab ends the lock, and is not held back', async () => {
  showing(notes.component);
  fireEvent.click(await screen.findByRole('button', { name: /^Lock/ }));
  expect(fireEvent.keyDown(document.querySelector('.cde-saver'), { key: 'Tab' })).toBe(true);
  expect(document.querySelector('.cde-saver')).toBeNull();
});
