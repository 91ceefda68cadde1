import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { List } from './List.tsx';

const options = ['Clubs', 'Diamonds', 'Hearts', 'Spades'].map((value) => ({ value, label: value }));

export default {
  title: 'Widgets/List',
  component: List,
  args: { label: 'Suit', options, onChange: fn() },
} satisfies Meta<typeof List>;

type Story = StoryObj<typeof List>;

export const Unselected: Story = {};
export const Selected: Story = { args: { defaultValue: 'Hearts' } };
export const Scrolling: Story = {
  args: { defaultValue: 'Spades' },
  decorators: [
    (List) => (
      <div style={{ display: 'grid', width: 160, height: 56 }}>
        <List />
      </div>
    ),
  ],
};
