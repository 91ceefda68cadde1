import { afterKeys, desktopMeta, row, WORKSPACE_MENU, type DesktopStory } from '../stories.test-support.tsx';

export default { ...desktopMeta, title: 'Desktop/Front Panel', tags: ['!autodocs'] };

const sized = (width: number, height: number): DesktopStory => ({
  args: { defaultOpen: [], style: { width, height } },
});

const withDrawer = (index: number): DesktopStory => ({
  async play({ canvas, canvasElement, userEvent }) {
    await canvas.findAllByRole('dialog');
    await userEvent.click(canvasElement.querySelectorAll('.cde-drawer > button')[index]!);
  },
});

export const Large: DesktopStory = sized(1040, 560);

export const Medium: DesktopStory = sized(760, 400);

export const Small: DesktopStory = sized(520, 400);

export const Phone: DesktopStory = sized(360, 400);

export const Menu: DesktopStory = afterKeys('{F9}{Enter}');

export const Calendar: DesktopStory = withDrawer(0);

export const Launchers: DesktopStory = withDrawer(1);

export const WindowList: DesktopStory = withDrawer(2);

export const Minimized: DesktopStory = afterKeys(WORKSPACE_MENU + row(8));
