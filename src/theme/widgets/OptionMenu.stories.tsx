import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { OptionMenu } from './OptionMenu.tsx';

const options = ['Name', 'Date', 'Score'].map((value) => ({ value, label: value }));

export default {
  title: 'Widgets/OptionMenu',
  component: OptionMenu,
  args: { label: '&Sort by', options, onChange: fn() },
} satisfies Meta<typeof OptionMenu>;

type Story = StoryObj<typeof OptionMenu>;

export const Closed: Story = {};
