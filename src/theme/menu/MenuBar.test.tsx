import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { MenuBar, PopupMenu, ThemeRoot } from '../index.ts';

let chosen;
const item = (label, rest) => ({ label, onSelect: () => chosen.push(label), ...rest });
const menus = [
  {
    label: '&File',
    entries: [
      item('&New', { shortcut: 'F2' }),
      item('&Print', { disabled: true, shortcut: 'P' }),
      'separator',
      item('&Undo', { shortcut: 'Ctrl+Z' }),
    ],
  },
  {
    label: '&Sort',
    entries: [
      {
        label: '&By',
        entries: [item('&Name', { checked: true, radio: true, shortcut: 'N' }), item('&Date')],
      },
    ],
  },
];
const focused = () => document.activeElement.textContent;
const openMenus = () => screen.queryAllByRole('menu').map((menu) => menu.getAttribute('aria-label'));

beforeEach(() => {
  chosen = [];
  render(
    <ThemeRoot>
      <MenuBar label="Editor" menus={menus} />
      <button type="button">Page</button>
    </ThemeRoot>,
  );
  screen.getByText('Page').focus();
});

test('F10 and arrows reach every item, and the focus goes back afterwards', async () => {
  await userEvent.keyboard('{F10}{ArrowRight}{ArrowRight}');
  expect(openMenus()).toEqual(['Sort', 'By']);
  await userEvent.keyboard('{ArrowDown}{Enter}');
  expect(chosen).toEqual(['&Date']);
  expect([openMenus(), focused()]).toEqual([[], 'Page']);
});

test('Escape closes one menu at a time', async () => {
  await userEvent.keyboard('{Alt>}s{/Alt}b{Escape}');
  expect([openMenus(), focused()]).toEqual([['Sort'], 'By']);
  await userEvent.keyboard('{Escape}');
  expect([openMenus(), focused()]).toEqual([[], 'Page']);
});

test('a click opens a menu, a disabled item does nothing, and a click outside closes it', async () => {
  await userEvent.click(screen.getByRole('menuitem', { name: 'File' }));
  await userEvent.click(screen.getByRole('menuitem', { name: 'Print' }));
  expect([openMenus(), chosen]).toEqual([['File'], []]);
  await userEvent.click(document.body);
  expect(openMenus()).toEqual([]);
});

test('shortcuts work with Ctrl or Cmd, but not for a disabled item', async () => {
  await userEvent.keyboard('{F2}p{Control>}z{/Control}{Meta>}z{/Meta}z');
  expect(chosen).toEqual(['&New', '&Undo', '&Undo']);
});

test('Option+S on a Mac, which types ß, opens the S menu', () => {
  fireEvent.keyDown(document.activeElement, { key: 'ß', code: 'KeyS', altKey: true });
  expect(openMenus()).toEqual(['Sort']);
});

test.each([
  ['AltGr', { key: 's', code: 'KeyS', altKey: true, modifierAltGraph: true }],
  ['Ctrl+Alt', { key: 'z', code: 'KeyZ', altKey: true, ctrlKey: true }],
  ['an input method', { key: 'F2', code: 'F2', isComposing: true }],
  ['F5', { key: 'F5', code: 'F5' }],
])('%s triggers no command and is not cancelled', (_name, stroke) => {
  expect(fireEvent.keyDown(document.activeElement, stroke)).toBe(true);
  expect([openMenus(), chosen]).toEqual([[], []]);
});

test('a pop-up menu takes the keyboard and closes before its item acts', async () => {
  const onClose = vi.fn(() => chosen.push('closed'));
  render(<PopupMenu label="Edit" entries={menus[0].entries} at={{ x: 5, y: 5 }} onClose={onClose} />, {
    wrapper: ThemeRoot,
  });
  await userEvent.keyboard('u');
  expect([chosen, focused()]).toEqual([['closed', '&Undo'], 'Page']);
});

test('a key that stays down after opening a menu chooses nothing', async () => {
  screen.getByRole('menuitem', { name: 'File' }).focus();
  await userEvent.keyboard('{Enter}');
  fireEvent.keyDown(document.activeElement, { key: 'Enter', repeat: true });
  expect([openMenus(), chosen]).toEqual([['File'], []]);
});

test('a held shortcut repeats a command, but does not flip a choice back and forth', async () => {
  for (const stroke of [{ key: 'z', ctrlKey: true }, { key: 'n' }]) {
    for (const repeat of [false, true]) fireEvent.keyDown(document.activeElement, { ...stroke, repeat });
  }
  expect(chosen).toEqual(['&Undo', '&Undo', '&Name']);
});

test('a menu without entries takes the arrow keys and closes on Escape', async () => {
  render(
    <ThemeRoot>
      <MenuBar label="Viewer" menus={[{ label: 'Recent', entries: [] }]} />
    </ThemeRoot>,
  );
  screen.getByRole('menuitem', { name: 'Recent' }).focus();
  await userEvent.keyboard('{Enter}{ArrowDown}{End}');
  expect(document.activeElement).toBe(screen.getByRole('menu', { name: 'Recent' }));
  await userEvent.keyboard('{Escape}');
  expect(openMenus()).toEqual([]);
});
