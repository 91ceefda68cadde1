import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { PopupMenu } from './PopupMenu.tsx';

export default {
  title: 'Widgets/PopupMenu',
  component: PopupMenu,
  // It opens at a point of the viewport, so on a docs page it needs one of its own.
  parameters: { docs: { story: { inline: false, height: '160px' } } },
} satisfies Meta;

export const Titled: StoryObj<typeof PopupMenu> = {
  args: {
    label: 'Workspace Menu',
    titled: true,
    at: { x: 16, y: 16 },
    entries: [
      { label: 'Shuffle &Up' },
      { label: 'Shuffle &Down' },
      'separator',
      { label: '&Lock', disabled: true },
    ],
    onClose: fn(),
  },
};
