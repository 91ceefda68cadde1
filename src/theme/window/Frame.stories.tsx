import type { Meta, StoryObj } from '@storybook/react-vite';
import { Frame, TitleButton } from './Frame.tsx';

export default {
  title: 'Widgets/Frame',
  component: Frame,
  args: {
    title: 'Window',
    style: { width: 320 },
    before: <TitleButton glyph="menu" label="Window menu" />,
    after: (['minimize', 'maximize', 'close'] as const).map((glyph) => (
      <TitleButton key={glyph} glyph={glyph} label={glyph} />
    )),
    children: <div className="cde-set-5" style={{ height: 120 }} />,
  },
} satisfies Meta;

export const Active: StoryObj<typeof Frame> = { args: { active: true } };
export const Inactive: StoryObj = {};
