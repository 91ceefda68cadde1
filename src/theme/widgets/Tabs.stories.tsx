import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Tabs } from './Tabs.tsx';

const options = ['Color', 'Font', 'Backdrop'].map((value) => ({ value, label: value }));

export default {
  title: 'Widgets/Tabs',
  component: Tabs,
  args: { label: 'Style', options, children: (value: string) => `The page “${value}”.`, onChange: fn() },
} satisfies Meta<typeof Tabs>;

type Story = StoryObj<typeof Tabs>;

export const FirstPage: Story = {};
export const SecondPage: Story = { args: { defaultValue: 'Font' } };
