import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { TextField } from '../widgets/TextField.tsx';
import { Dialog } from './Dialog.tsx';
import { DialogHost } from './DialogHost.tsx';

const actions = ['OK', 'Cancel', '&Help'].map((label) => ({ label, onSelect: fn() }));

export default {
  title: 'Widgets/Dialog',
  component: Dialog,
  args: { title: 'Dialog', onClose: fn() },
  render: (args) => (
    <div style={{ display: 'flex', height: 200 }}>
      <DialogHost>
        <Dialog {...args} />
      </DialogHost>
    </div>
  ),
} satisfies Meta<typeof Dialog>;

type Story = StoryObj<typeof Dialog>;

export const Question: Story = {
  args: { symbol: 'question', children: 'Save changes before closing?', actions },
};
export const Information: Story = { args: { symbol: 'information', children: 'The palette was added.' } };
export const Warning: Story = { args: { symbol: 'warning', children: 'This ends the game in progress.' } };
export const Failure: Story = { args: { symbol: 'error', children: 'The file could not be read.' } };
export const Prompt: Story = { args: { children: <TextField label="&Name" />, actions } };
