// Runs in the site's page before its own code.
import { createRandom } from '../../../src/engine/core/index.ts';
import { Monkey } from './Monkey.ts';

declare global {
  interface Window {
    /** Makes so many random inputs, and tells what is wrong with the desktop afterwards. */
    actAtRandom(inputs: number): Promise<string[]>;
  }
}

const query = new URLSearchParams(location.search);
const seed = Number(query.get('seed'));
let monkey: Monkey | undefined;

// The games draw their own seeds from here.
const random = createRandom(seed);
Object.assign(crypto, {
  getRandomValues: (numbers: Uint32Array) => numbers.map(() => random.below(2 ** 32)),
});

// user-event also selects the text of an element that its press has removed, which Chromium warns of.
Selection.prototype.addRange = () => {};

// The browser keeps these for real gestures.
Element.prototype.requestFullscreen = async () => {};
HTMLInputElement.prototype.click = function () {
  if (this.type !== 'file') HTMLElement.prototype.click.call(this);
};

/** Crashed windows, and titles of which less than 40 px are in the workspace. */
function faults(): string[] {
  const area = document.querySelector('.cde-workspace')!.getBoundingClientRect();
  const titles = document.querySelectorAll('.cde-window:not([data-concealed]) > * > * > .cde-title');
  const lost = [...titles].filter((title) => {
    const { left, right, top, bottom } = title.getBoundingClientRect();
    const reach = Math.min(right, area.right) - Math.max(left, area.left);
    return reach < 40 || top < area.top || bottom > area.bottom;
  });
  return [
    ...lost.map((title) => `${title.textContent} is at ${JSON.stringify(title.getBoundingClientRect())}`),
    ...[...document.querySelectorAll('.cde-crash')].map((crash) => crash.textContent),
  ];
}

window.actAtRandom = async (inputs) => {
  monkey ??= new Monkey(seed, query.getAll('open').length);
  for (let input = 0; input < inputs; input++) await monkey.act();
  return faults();
};
