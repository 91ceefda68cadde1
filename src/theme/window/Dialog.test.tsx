import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { Button, Dialog, DialogHost, TextField, ThemeRoot } from '../index.ts';

function Renamer({ onRename }) {
  const [open, setOpen] = useState(false);
  const actions = [{ label: 'OK', onSelect: onRename }];
  return (
    <ThemeRoot>
      <Button>Outside</Button>
      <DialogHost>
        <Button onClick={() => setOpen(true)}>Rename</Button>
        {open && (
          <Dialog title="New name" actions={actions} onClose={() => setOpen(false)}>
            <TextField label="Name" />
          </Dialog>
        )}
      </DialogHost>
    </ThemeRoot>
  );
}

const isBlocked = (name) => screen.getByText(name).closest('[inert]') !== null;

test('a dialog blocks its host alone, and gives the focus back when it closes', async () => {
  render(<Renamer />);
  await userEvent.click(screen.getByText('Rename'));
  expect(screen.getByRole('dialog', { name: 'New name' }).contains(document.activeElement)).toBe(true);
  expect([isBlocked('Rename'), isBlocked('Outside')]).toEqual([true, false]);

  await userEvent.keyboard('{Escape}');
  expect(isBlocked('Rename')).toBe(false);
  expect(document.activeElement.textContent).toBe('Rename');
});

test('a dialog that replaces another takes the focus from its field', () => {
  const showing = (title) => (
    <ThemeRoot>
      <DialogHost>
        <Dialog key={title} title={title} onClose={() => {}}>
          <TextField label={title} />
        </Dialog>
      </DialogHost>
    </ThemeRoot>
  );
  render(showing('First')).rerender(showing('Second'));
  expect(document.activeElement).toBe(screen.getByRole('textbox', { name: 'Second' }));
});

test('Enter in a field presses the first button', async () => {
  const onRename = vi.fn();
  render(<Renamer onRename={onRename} />);
  await userEvent.click(screen.getByText('Rename'));
  await userEvent.keyboard('Ada{Enter}');
  expect(onRename).toHaveBeenCalledOnce();
});

test.each([
  ['a text field outside', () => <input aria-label="Elsewhere" autoFocus />],
  [
    'another window',
    () => (
      <DialogHost>
        <Button aria-label="Elsewhere" autoFocus />
      </DialogHost>
    ),
  ],
])('a dialog that opens by itself leaves the keyboard in %s', (_, Neighbour) => {
  const page = (open) => (
    <ThemeRoot>
      <Neighbour />
      <DialogHost>{open && <Dialog title="You have won" onClose={() => {}} />}</DialogHost>
    </ThemeRoot>
  );
  render(page(false)).rerender(page(true));
  expect(screen.getByRole('dialog', { name: 'You have won' })).toBeDefined();
  expect(document.activeElement).toBe(screen.getByLabelText('Elsewhere'));
});
