import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Button } from './Button.tsx';

export default {
  title: 'Widgets/Button',
  component: Button,
  args: { children: '&Push', onClick: fn() },
} satisfies Meta;

type Story = StoryObj<typeof Button>;

export const Plain: Story = {};
export const Default: Story = { args: { isDefault: true } };
export const Pressed: Story = { args: { 'aria-pressed': true } };
export const Disabled: Story = { args: { disabled: true } };
