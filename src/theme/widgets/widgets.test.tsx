import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import {
  Button,
  List,
  OptionMenu,
  RadioGroup,
  Slider,
  Tabs,
  TextField,
  ThemeRoot,
  Toggle,
} from '../index.ts';

const show = (widget) => render(widget, { wrapper: ThemeRoot });
const options = ['Apple', 'Berry', 'Cherry'].map((label) => ({ value: label.toLowerCase(), label }));

test('Alt and the underlined letter press a button, flip a toggle or enter a field', async () => {
  const onClick = vi.fn();
  show(
    <>
      <Button onClick={onClick}>&Save</Button>
      <Toggle label="&Bold" />
      <TextField label="&Name" />
    </>,
  );
  await userEvent.tab();
  await userEvent.keyboard('{Alt>}sbn{/Alt}Ada');
  expect(onClick).toHaveBeenCalledOnce();
  expect(screen.getByRole('checkbox', { name: 'Bold' }).checked).toBe(true);
  expect(screen.getByRole('textbox', { name: 'Name' }).value).toBe('Ada');
});

test('a controlled widget shows only what it is given', async () => {
  const onChange = vi.fn();
  show(<Toggle label="Bold" value={false} onChange={onChange} />);
  await userEvent.click(screen.getByRole('checkbox'));
  expect(onChange).toHaveBeenCalledWith(true);
  expect(screen.getByRole('checkbox').checked).toBe(false);
});

test('radios and an option menu report the choice', async () => {
  const onChange = vi.fn();
  show(
    <>
      <RadioGroup label="First" options={options} defaultValue="apple" onChange={onChange} />
      <OptionMenu label="Second" options={options} onChange={onChange} />
    </>,
  );
  await userEvent.click(screen.getByRole('radio', { name: 'Berry' }));
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Second' }), 'Cherry');
  expect(onChange.mock.calls).toEqual([['berry'], ['cherry']]);
});

test('a list follows arrows and letters, and Enter activates the row', async () => {
  const onActivate = vi.fn();
  show(<List label="Fruit" options={options} onActivate={onActivate} />);
  await userEvent.tab();
  await userEvent.keyboard('{ArrowDown}c{ArrowUp}{Enter}');
  expect(screen.getByRole('option', { selected: true }).textContent).toBe('Berry');
  expect(onActivate).toHaveBeenCalledWith('berry');
});

test('arrows move between tabs and wrap round', async () => {
  show(
    <Tabs label="Fruit" options={options}>
      {(value) => `About ${value}`}
    </Tabs>,
  );
  await userEvent.tab();
  await userEvent.keyboard('{ArrowLeft}');
  expect(screen.getByRole('tabpanel', { name: 'Cherry' }).textContent).toBe('About cherry');
});

test('a slider speaks its value in the language', () => {
  render(
    <ThemeRoot locale="de">
      <Slider label="Menge" max={5000} />
    </ThemeRoot>,
  );
  fireEvent.change(screen.getByRole('slider'), { target: { value: 1500 } });
  expect(screen.getByRole('slider').getAttribute('aria-valuetext')).toBe('1.500');
});

test("a field's error describes it", () => {
  show(<TextField label="Width" error="Too wide" />);
  expect(screen.getByRole('textbox', { description: 'Too wide' }).getAttribute('aria-invalid')).toBe('true');
});

test("the language is the browser's, and follows it live", () => {
  const languages = vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['de-CH']);
  const { container } = show(null);
  expect(container.firstChild.lang).toBe('de');
  languages.mockReturnValue(['sw']);
  fireEvent(window, new Event('languagechange'));
  expect(container.firstChild.lang).toBe('en');
  languages.mockRestore();
});
