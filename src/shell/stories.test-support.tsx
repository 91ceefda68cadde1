import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { Button, TextField } from '../theme/index.ts';
import { Desktop, deferred, useAppWindow, type App } from './index.ts';

function Notes(): ReactNode {
  const { setTitle, open, close } = useAppWindow();
  return (
    <div style={{ display: 'grid', gap: 8, padding: 10 }}>
      <TextField label="&Title" onChange={setTitle} />
      <Button onClick={() => open('notes')}>&Another</Button>
      <Button onClick={close}>&Done</Button>
    </div>
  );
}

function Broken(): ReactNode {
  throw new Error('This app is broken on purpose.');
}

const size = { width: 320, height: 190 };

const apps: App[] = [
  { id: 'notes', title: 'Notes', component: Notes, ...size },
  { id: 'slow', title: 'Slow', component: deferred(() => new Promise(() => {})), ...size },
  { id: 'broken', title: 'Broken', component: Broken, ...size },
];

/** Spread this into the story file of a part of the desktop, which is then shown where it lives. */
export const desktopMeta: Omit<Meta<typeof Desktop>, 'title'> = {
  component: Desktop,
  args: { apps, storage: 'memory', defaultOpen: ['notes', 'notes'], style: { height: 600 } },
  argTypes: { apps: { control: false } },
};

export type DesktopStory = StoryObj<typeof Desktop>;

/** A story that shows the desktop as these keys leave it, pressed in its top window. */
export function afterKeys(keys: string): DesktopStory {
  return {
    async play({ canvas, userEvent }) {
      await userEvent.click((await canvas.findAllByLabelText('Title')).at(-1)!);
      await userEvent.keyboard(keys);
    },
  };
}

export const WORKSPACE_MENU = '{Shift>}{F4}{/Shift}';

/** Goes by place and not by mnemonic, which depends on the language. */
export function row(index: number): string {
  return `${'{ArrowDown}'.repeat(index)}{Enter}`;
}
