import { PointerEventsCheckLevel, userEvent } from '@testing-library/user-event';
import { createRandom, type Random } from '../../../src/engine/core/index.ts';

const ACTIVE = '.cde-window.cde-set-1';
const BOARD = `${ACTIVE} .cde-game-view`;
const MENU_ITEM = '[role="menu"] [role^="menuitem"]';
const CONTROL = ':is(button, input, label, [role="option"], [role="tab"]):not([role="menuitem"])';

const words = (text: string): string[] => text.split(' ');
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');
const DIGITS = '0123456789'.split('');
const STEERING = words('ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter');
const SPECIAL = words('Escape Tab Home End PageUp PageDown Delete Backspace F1 F2 F4 F8 F9 F10');
const MODIFIERS = words('Shift Control Alt');

const keyboardMap = [
  ...[...STEERING, ...SPECIAL].map((code) => ({ code, key: code === 'Space' ? ' ' : code })),
  ...LETTERS.map((key) => ({ key, code: `Key${key.toUpperCase()}` })),
  ...DIGITS.map((key) => ({ key, code: `Digit${key}` })),
  ...MODIFIERS.map((key) => ({ key, code: `${key}Left` })),
];
const ANY_KEY = keyboardMap.map(({ code }) => code);

/** An input and its weight. One that finds nothing to aim at gives `undefined`, and does not count. */
type Habit = [weight: number, act: () => Promise<unknown> | undefined];

interface Spot {
  target: Element;
  coords: { clientX: number; clientY: number };
}

/**
 * Uses a desktop at random, in any language. It keeps to one mood for a while, or no game would get past
 * its first second. Its events are made in the page, since each real one takes about a frame.
 */
export class Monkey {
  private readonly random: Random;
  private readonly games: number;
  private readonly user = userEvent.setup({
    keyboardMap,
    delay: null,
    pointerEventsCheck: PointerEventsCheckLevel.Never,
  });
  private mood: Habit[] = [];

  private readonly always: Habit[] = [
    [300, () => this.click(MENU_ITEM)],
    [40, () => this.click(`.cde-dialog ${CONTROL}`)],
    [20, () => this.choose()],
  ];

  private readonly playing: Habit[] = [
    [200, () => this.click(`${ACTIVE} .cde-banner button`)],
    [25, () => this.type(`[${this.pick(STEERING)}]`)],
    [6, () => this.type(`[${this.pick(STEERING)}>]`)],
    [15, () => this.type(this.pick([...LETTERS, ...DIGITS]))],
    [2, () => this.type(`{Control>}${this.pick(words('z y 1'))}{/Control}`)],
    [20, () => this.click(BOARD, this.pick(words('Left Left Right Middle')), this.pick([1, 1, 2]))],
    [6, () => this.click(`${BOARD} ${CONTROL}`)],
    [14, () => this.drag(BOARD, BOARD)],
    [2, () => this.click(`${ACTIVE} [role="menubar"] [role="menuitem"]`)],
  ];

  private readonly tidying: Habit[] = [
    [20, () => this.type(`[${this.pick(ANY_KEY)}]`)],
    [10, () => this.chord(this.pick(MODIFIERS), this.pick(ANY_KEY))],
    [10, () => this.type(`[${this.pick([...STEERING, ...SPECIAL])}]`)],
    [6, () => this.type(this.pick(['{F4}', '{Shift>}{F4}{/Shift}']))],
    [12, () => this.click('[role="menubar"] [role="menuitem"]')],
    [10, () => this.click(`.cde-window-client ${CONTROL}`)],
    [3, () => this.click('.cde-title-button')],
    [3, () => this.click('.cde-icon-tile', 'Left', this.pick([1, 2]))],
    [2, () => this.click('.cde-panel button')],
    [2, () => this.click('.cde-switch-button', 'Left', this.pick([1, 1, 2]))],
    [4, () => this.click('.cde-desktop', this.pick(words('Left Right')), this.pick([1, 2]))],
    [8, () => this.drag('.cde-title', 'body')],
    [6, () => this.drag('.cde-frame-handle', 'body')],
  ];

  /** It keeps about so many `games` open. */
  constructor(seed: number, games: number) {
    this.games = games;
    this.random = createRandom(seed);
  }

  /** Makes one input: a key, a click or a whole drag. */
  async act(): Promise<void> {
    for (;;) {
      const input =
        this.mood.length === 0 || this.random.below(40) === 0 ? this.changeMood() : this.followMood();
      // user-event rejects what it cannot imitate, such as End in a slider, and that input does not count.
      // An error of the desktop never comes this way: the browser reports those of event handlers itself.
      const [{ status }] = await Promise.allSettled([input]);
      if (status === 'fulfilled') return;
    }
  }

  private followMood(): Promise<unknown> {
    let rest = this.random.below(this.mood.reduce((sum, [weight]) => sum + weight, 0));
    const [, act] = this.mood.find(([weight]) => (rest -= weight) < 0)!;
    return act() ?? this.followMood();
  }

  /** Brings up a window from the workspace menu, or opens an app if games have been closed. */
  private async changeMood(): Promise<void> {
    this.mood = [...this.always, ...this.pick([this.playing, this.playing, this.tidying])];
    await this.type('{Escape}{Escape}{Shift>}{F4}{/Shift}');
    const [apps, windows] = document.querySelectorAll(MENU_ITEM);
    const entry = document.querySelectorAll('.cde-game-frame').length < this.games ? apps : windows;
    if (entry) await this.user.click(entry);
    await this.click(`[role="menu"] ${MENU_ITEM}`);
  }

  private pick<Value>(values: readonly Value[]): Value {
    return values[this.random.below(values.length)]!;
  }

  private type(keys: string): Promise<void> {
    return this.user.keyboard(keys);
  }

  private chord(modifier: string, code: string): Promise<void> {
    return this.type(`{${modifier}>}[${code}]{/${modifier}}`);
  }

  private choose(): Promise<void> | undefined {
    const list = this.aim('select')?.target as HTMLSelectElement | undefined;
    return list && this.user.selectOptions(list, this.pick([...list.options]));
  }

  private click(selector: string, button: string = 'Left', times: number = 1): Promise<void> | undefined {
    const spot = this.aim(selector);
    return spot && this.user.pointer([spot, `[Mouse${button}]`.repeat(times)]);
  }

  private drag(source: string, target: string): Promise<void> | undefined {
    const [from, to] = [this.aim(source), this.aim(target)];
    // A captured pointer sends everything to the element that it went down on.
    return (
      from && to && this.user.pointer([from, '[MouseLeft>]', { ...to, target: from.target }, '[/MouseLeft]'])
    );
  }

  /** A point of one of the matching elements that nothing covers. */
  private aim(selector: string): Spot | undefined {
    for (const element of this.random.shuffle([...document.querySelectorAll(selector)])) {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [clientX, clientY] = [this.random.between(left, right), this.random.between(top, bottom)];
      const target = document.elementFromPoint(clientX, clientY);
      if (target && element.contains(target)) return { target, coords: { clientX, clientY } };
    }
    return undefined;
  }
}
