import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import i18next from 'i18next';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { playGame } from '../src/engine/index.ts';
import { allGames, autoplayFor } from './support/games.ts';

let complaints;
beforeEach(() => {
  complaints = [];
  for (const level of ['error', 'warn'])
    vi.spyOn(console, level).mockImplementation((text) => complaints.push(text));
});
afterEach(() => vi.restoreAllMocks());

const frame = () => document.querySelector('.cde-game-frame:not([data-loading])');
const loaded = () => waitFor(() => expect(frame()).not.toBeNull(), { timeout: 20_000 });

async function storageWithSave({ Game, autoplay }) {
  const game = await playGame(Game, { preset: autoplay.preset, seed: autoplay.seed });
  autoplayFor(game, autoplay, 1);
  game.session.close();
  await game.wait();
  return { preset: autoplay.preset, seed: autoplay.seed, storage: game.storage };
}

describe.each(allGames)('$id', (entry) => {
  const { Game } = entry;

  test('mounts and unmounts cleanly under StrictMode, and takes no focus', async () => {
    const { unmount } = render(<Game storage="memory" />, { wrapper: StrictMode });
    await loaded();
    expect(screen.getAllByRole('menubar')).toHaveLength(1);
    expect(document.activeElement).toBe(document.body);
    unmount();
    expect(complaints).toEqual([]);
  });

  test('renders on a server without inline styles, and hydrates to its save', async () => {
    const element = <Game {...await storageWithSave(entry)} style={{ width: 400 }} locale="de" />;
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(element);
    expect(container.innerHTML).toContain('lang="de"');
    expect(container.innerHTML).not.toContain('style=');

    const root = await act(async () =>
      hydrateRoot(container, element, { onRecoverableError: console.error }),
    );
    await loaded();
    expect(frame().dataset.scene).toBe('paused');
    act(() => root.unmount());
    container.remove();
    expect(complaints).toEqual([]);
  });

  test('offers no move until a slow save has arrived', async () => {
    const { storage, ...props } = await storageWithSave(entry);
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    const slow = { ...storage, get: (key) => answered.then(() => storage.get(key)) };
    render(<Game {...props} storage={slow} />);
    expect(document.querySelector('.cde-game-view').textContent).toBe('Loading…');
    answer();
    await loaded();
    expect(frame().dataset.scene).toBe('paused');
  });

  test('starts a new game without waiting for storage that never answers', async () => {
    const never = () => new Promise(() => {});
    render(<Game menuBar={false} storage={{ get: never, list: never, update: never }} />);
    fireEvent.keyDown(document.querySelector('.cde-game-frame'), { key: 'F2', code: 'F2' });
    await loaded();
    expect(screen.queryByText('Loading…')).toBeNull();
  });

  test("keeps its game when language, theme or paused change, and leaves the host's i18next alone", async () => {
    await i18next.init({ lng: 'fr', resources: { fr: { translation: { title: 'Hôte' } } } });
    const props = await storageWithSave(entry);
    const { rerender } = render(<Game {...props} locale="en" />);
    await loaded();
    const view = frame();
    act(() => screen.getByRole('button', { name: 'Resume' }).click());

    rerender(<Game {...props} locale="de" theme="midnight" paused />);
    expect(screen.getByRole('menuitem', { name: 'Spiel' })).toBeDefined();
    expect(view.dataset.scene).toBe('paused');
    rerender(<Game {...props} locale="de" theme="midnight" />);
    expect(frame()).toBe(view);
    expect(view.dataset.scene).toBe('playing');

    expect([i18next.language, i18next.t('title')]).toEqual(['fr', 'Hôte']);
    expect(Object.keys(i18next.store.data)).toEqual(['fr']);
  });
});
