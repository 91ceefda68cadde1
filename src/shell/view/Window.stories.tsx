import { afterKeys, desktopMeta, row, type DesktopStory } from '../stories.test-support.tsx';

export default { ...desktopMeta, title: 'Desktop/Window', tags: ['!autodocs'] };

export const ActiveAndInactive: DesktopStory = {};

export const WindowMenu: DesktopStory = afterKeys('{F4}');

export const MovingByKeyboard: DesktopStory = afterKeys(`{F4}${row(1)}{ArrowDown}`);

export const SizingByKeyboard: DesktopStory = afterKeys(`{F4}${row(2)}{ArrowDown}`);

export const Minimized: DesktopStory = afterKeys(`{F4}${row(3)}`);

export const Maximized: DesktopStory = afterKeys(`{F4}${row(4)}`);

export const LeftHalf: DesktopStory = afterKeys(`{F4}${row(6)}`);

export const OccupyWorkspace: DesktopStory = afterKeys(`{F4}${row(8)}`);

/** The front panel's busy light blinks meanwhile. */
export const Loading: DesktopStory = { args: { defaultOpen: ['slow'] } };

export const Crashed: DesktopStory = { args: { defaultOpen: ['notes', 'broken'] }, tags: ['shows-a-crash'] };
