import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { TextField } from './TextField.tsx';

export default {
  title: 'Widgets/TextField',
  component: TextField,
  args: { label: '&Name', onChange: fn() },
} satisfies Meta<typeof TextField>;

type Story = StoryObj<typeof TextField>;

export const Empty: Story = {};
export const Filled: Story = { args: { defaultValue: 'Text field' } };
export const WithError: Story = { args: { label: '&Width', defaultValue: '900', error: 'At most 200.' } };
