import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Toggle } from './Toggle.tsx';

export default {
  title: 'Widgets/Toggle',
  component: Toggle,
  args: { label: '&Status line', onChange: fn() },
} satisfies Meta<typeof Toggle>;

type Story = StoryObj<typeof Toggle>;

export const Off: Story = {};
export const On: Story = { args: { defaultValue: true } };
export const Disabled: Story = { args: { disabled: true } };
