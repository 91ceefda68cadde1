import type { Meta, StoryObj } from '@storybook/react-vite';
import { WORKSPACE_SETS } from '../style.ts';
import { Backdrop, backdropNames } from './index.ts';

export default {
  title: 'Desktop/Backdrops',
  component: Backdrop,
  argTypes: { name: { control: 'select', options: backdropNames } },
} satisfies Meta<typeof Backdrop>;

type Story = StoryObj<typeof Backdrop>;

export const Gallery: Story = {
  parameters: { controls: { disable: true } },
  render: () => (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(260px, 1fr))', gap: 16 }}>
      {backdropNames.map((name, index) => (
        <figure key={name} style={{ margin: 0 }}>
          <div
            className={`cde-sunken cde-set-${WORKSPACE_SETS[index % WORKSPACE_SETS.length]}`}
            style={{ position: 'relative', height: 200 }}
          >
            <Backdrop name={name} />
          </div>
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  ),
};

export const InEachWorkspace: Story = {
  args: { name: 'drops' },
  render: ({ name }) => (
    <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr' }}>
      {WORKSPACE_SETS.map((set) => (
        <div key={set} className={`cde-set-${set}`} style={{ position: 'relative', height: 260 }}>
          <Backdrop name={name} />
        </div>
      ))}
    </div>
  ),
};
