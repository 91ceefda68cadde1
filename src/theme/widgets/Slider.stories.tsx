import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Slider } from './Slider.tsx';

export default {
  title: 'Widgets/Slider',
  component: Slider,
  args: { label: '&Volume', defaultValue: 40, onChange: fn() },
} satisfies Meta<typeof Slider>;

type Story = StoryObj<typeof Slider>;

export const Plain: Story = {};
export const WithUnit: Story = { args: { step: 10, format: (value) => `${value}%` } };
