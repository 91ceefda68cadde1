import type { Meta, StoryObj } from '@storybook/react-vite';
import { languages } from './i18n/index.ts';
import { Desktop, games } from './index.ts';
import { palettes } from './theme/index.ts';

const meta = {
  title: 'Desktop/Desktop',
  component: Desktop,
  args: { storage: 'memory', defaultOpen: ['mines'], style: { height: 680 } },
  argTypes: {
    apps: { control: false },
    defaultOpen: { control: 'check', options: games.map(({ id }) => id) },
    theme: { control: 'select', options: Object.keys(palettes) },
    locale: { control: 'select', options: languages },
    storage: { control: 'select', options: ['memory', 'browser'] },
  },
} satisfies Meta<typeof Desktop>;

export default meta;

type Story = StoryObj<typeof meta>;

export const Playable: Story = {};

export const Empty: Story = { args: { defaultOpen: [] } };

export const InASmallBox: Story = { args: { style: { width: 600, height: 400 } } };

/** Games open maximised above a compact panel. */
export const OnAPhone: Story = { args: { style: { width: 360, height: 640 } } };
