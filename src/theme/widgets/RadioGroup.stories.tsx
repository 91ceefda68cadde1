import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { RadioGroup } from './RadioGroup.tsx';

const options = ['Small', 'Medium', 'Large'].map((value) => ({ value, label: value }));

export default {
  title: 'Widgets/RadioGroup',
  component: RadioGroup,
  args: { label: 'Size', options, defaultValue: 'Medium', onChange: fn() },
} satisfies Meta<typeof RadioGroup>;

type Story = StoryObj<typeof RadioGroup>;

export const Chosen: Story = {};
export const WithDisabled: Story = {
  args: { options: [...options, { value: 'Huge', label: 'Huge', disabled: true }] },
};
