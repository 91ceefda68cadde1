import type { Meta, StoryObj } from '@storybook/react-vite';
import { ScrollArea } from './ScrollArea.tsx';

export default { title: 'Widgets/ScrollArea', component: ScrollArea } satisfies Meta;

export const BothBars: StoryObj<typeof ScrollArea> = {
  args: {
    label: 'A large sheet',
    style: { width: 240, height: 140 },
    children: <div style={{ width: 600, height: 400, padding: 8 }}>Scroll in both directions.</div>,
  },
};
