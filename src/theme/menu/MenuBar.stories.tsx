import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn, userEvent, within } from 'storybook/test';
import { MenuBar, type BarMenu } from './MenuBar.tsx';

const sorting = ['&Name', '&Date'].map((label, index) => ({ label, radio: true, checked: index === 0 }));
const menus: BarMenu[] = [
  { label: '&File', entries: [{ label: '&Close', onSelect: fn() }] },
  {
    label: '&View',
    entries: [
      { label: '&Refresh', shortcut: 'F2', onSelect: fn() },
      { label: '&Undo', shortcut: 'Ctrl+Z', disabled: true },
      'separator',
      { label: '&Status Line', checked: true },
      { label: 'Sort &By', entries: sorting },
    ],
  },
  { label: '&Help', isHelp: true, entries: [{ label: '&About…' }] },
];

export default {
  title: 'Widgets/MenuBar',
  component: MenuBar,
  args: { label: 'Viewer', menus },
} satisfies Meta;

export const Closed: StoryObj = {};

export const WithSubmenu: StoryObj = {
  async play({ canvasElement }) {
    for (const name of ['View', 'Sort By'])
      await userEvent.click(within(canvasElement).getByRole('menuitem', { name }));
  },
};
