import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, useEffect, useRef } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Snake } from '../../../examples/snake/index.ts';
import { definition, Tally } from '../../../tests/support/tally/index.tsx';
import { createMemoryStorage, defineGame, defineRealtimeGame } from '../index.ts';
import { browserFiles } from '../services/browserFiles.ts';

const patient = { timeout: 20_000 };
const find = (role, name) => screen.findByRole(role, { name }, patient);
const click = async (role, name) => userEvent.click(await find(role, name));

afterEach(() => vi.restoreAllMocks());

async function winAs(name) {
  await click('button', 'Add 5');
  await find('textbox', 'Your name');
  await userEvent.keyboard(`${name}{Enter}`);
  return find('row', /1/);
}

test('a win asks for a name, which stays text, and highlights its row', async () => {
  const onFinish = vi.fn();
  render(<Tally storage="memory" onFinish={onFinish} />);
  const row = await winAs('<b>Ada</b>');
  expect(row.getAttribute('aria-current')).toBe('true');
  expect(within(row).getByText('<b>Ada</b>')).toBeDefined();
  expect(onFinish).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ game: 'tally', won: true, preset: 'five' }),
  );
});

test('a ranked win can be watched, exported and imported again; a bad file is explained', async () => {
  const save = vi.spyOn(browserFiles, 'save').mockImplementation(() => {});
  const pick = vi.spyOn(browserFiles, 'pick');
  render(<Tally storage="memory" />);
  await winAs('Ada');
  await click('button', 'Watch number 1');
  expect(within(await find('dialog', 'Replay')).getByText('5 of 5')).toBeDefined();
  await click('button', 'Export');
  await userEvent.keyboard('{Escape}');

  const record = {
    ...JSON.parse(save.mock.calls[0][1]),
    actions: [
      [0, 2],
      [600_000, 3],
    ],
    end: 600_000,
  };
  pick.mockResolvedValueOnce(new File([JSON.stringify(record)], 'slow.json'));
  await click('button', 'Import…');
  const viewer = within(await find('dialog', 'Replay'));
  await click('button', 'Pause');
  expect(viewer.getByText('2 of 5')).toBeDefined();
  fireEvent.change(viewer.getByRole('slider'), { target: { value: 600_000 } });
  expect(viewer.getByText('5 of 5')).toBeDefined();
  await userEvent.keyboard('{Escape}');

  pick.mockResolvedValueOnce(new File(['{"format":'], 'cut.json'));
  await click('button', 'Import…');
  expect((await find('alertdialog')).textContent).toContain('not a replay');
});

test('the ref pauses, which hides the position, and starts new games', async () => {
  const ref = createRef();
  render(<Tally ref={ref} storage="memory" />);
  await click('button', 'Add 1');
  await act(async () => ref.current.pause());
  expect(screen.queryByRole('button', { name: 'Add 1' })).toBeNull();
  await act(async () => ref.current.resume());
  expect(screen.getByText('1 of 5')).toBeDefined();
  await act(async () => ref.current.newGame({ preset: 'hundred' }));
  expect(screen.getByText('0 of 100')).toBeDefined();
});

test('a name that a slow store takes late opens no dialog over the next game', async () => {
  const memory = createMemoryStorage();
  let gate = Promise.resolve();
  let open;
  render(
    <Tally storage={{ ...memory, update: (key, change) => gate.then(() => memory.update(key, change)) }} />,
  );
  await click('button', 'Add 5');
  await find('textbox', 'Your name');
  gate = new Promise((resolve) => (open = resolve));
  await userEvent.keyboard('Ada{Enter}{Escape}{F2}');
  await click('button', 'Add 1');
  await act(async () => open());
  expect(screen.queryByText('Paused')).toBeNull();
});

test('the ref works from the first effect of its host', async () => {
  function Host() {
    const game = useRef(null);
    useEffect(() => game.current.newGame({ preset: 'hundred' }), []);
    return <Tally ref={game} storage="memory" />;
  }
  render(<Host />);
  await act(async () => {});
  expect(screen.getByText(/ of /).textContent).toBe('0 of 100');
});

test('a key that is held while the focus moves to the menu bar is let go', async () => {
  const handle = vi.fn();
  const { definition: snake } = Snake.game;
  const controls = { left: { style: 'held', key: 'KeyA' } };
  const Spy = defineRealtimeGame({ ...snake, controls, presenter: { ...snake.presenter, handle } });
  render(<Spy storage="memory" />);
  await click('button', 'Start');
  await userEvent.keyboard('{a>}');
  expect(handle.mock.calls.map(([input]) => input)).toContainEqual({ type: 'held', held: new Set(['left']) });
  await userEvent.tab({ shift: true });
  expect(document.activeElement.getAttribute('role')).toBe('menuitem');
  expect(handle.mock.lastCall[0]).toEqual({ type: 'held', held: new Set() });
});

test('without its menu bar a game keeps its shortcuts, and Exit needs onExit', async () => {
  const onExit = vi.fn();
  const { rerender } = render(<Tally storage="memory" menuBar={false} />);
  await click('button', 'Add 1');
  await userEvent.keyboard('{F2}');
  expect([screen.queryByRole('menubar'), screen.getByText(/of 5/).textContent]).toEqual([null, '0 of 5']);
  rerender(<Tally storage="memory" onExit={onExit} />);
  await userEvent.keyboard('{Alt>}g{/Alt}x');
  expect(onExit).toHaveBeenCalledOnce();
});

test('a host replaces a text and adds a language', async () => {
  const texts = { nl: { engine: { 'menu.game': '&Spel' }, tally: { add: 'Plus {{amount}}' } } };
  render(<Tally storage="memory" locale="nl-BE" texts={texts} />);
  await find('button', 'Plus 1');
  expect(screen.getAllByRole('menuitem').map((item) => item.textContent)).toEqual([
    'Spel',
    'Options',
    'Help',
  ]);
});

test('a crash is shown in the game, and Restart brings back its save', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const handle = (input) => (input === 5 ? JSON.parse('{') : definition.presenter.handle(input));
  const Fragile = defineGame({ ...definition, presenter: { ...definition.presenter, handle } });
  const storage = createMemoryStorage();
  render(<Fragile storage={storage} />);
  await click('button', 'Add 1');
  await vi.waitFor(async () => expect(await storage.list('default/saves/')).toHaveLength(1), patient);
  await click('button', 'Add 5');
  await click('button', 'Restart');
  await click('button', 'Resume');
  expect(screen.getByText('1 of 5')).toBeDefined();
});

test('the Controls dialog shows a conflict, and keeps only a choice without one', async () => {
  render(<Snake storage="memory" />);
  await click('menuitem', 'Options');
  await click('menuitem', 'Controls…');
  await click('button', 'Left: A');
  await userEvent.keyboard('d');
  expect(screen.getByRole('alert').textContent).toBe('D is set for both “Left” and “Right”.');
  expect(screen.getByRole('button', { name: 'OK' }).disabled).toBe(true);

  await click('button', 'Left: D');
  await userEvent.keyboard('p');
  expect(screen.getByRole('alert').textContent).toContain('P is reserved.');
  await userEvent.keyboard('j');
  await click('button', 'OK');
  await userEvent.keyboard('{F1}');
  expect(await screen.findByText('J, ←', {}, patient)).toBeDefined();
});
