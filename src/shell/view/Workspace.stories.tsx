import { afterKeys, desktopMeta, row, WORKSPACE_MENU, type DesktopStory } from '../stories.test-support.tsx';

export default { ...desktopMeta, title: 'Desktop/Workspace', tags: ['!autodocs'] };

export const WorkspaceMenu: DesktopStory = afterKeys(WORKSPACE_MENU);

export const Tiled: DesktopStory = afterKeys(WORKSPACE_MENU + row(4));

export const Cascaded: DesktopStory = afterKeys(WORKSPACE_MENU + row(5));

export const AnotherWorkspace: DesktopStory = afterKeys(WORKSPACE_MENU + row(6) + row(2));

export const Renaming: DesktopStory = afterKeys(WORKSPACE_MENU + row(7));

export const Locked: DesktopStory = afterKeys(WORKSPACE_MENU + row(9));

export const Exiting: DesktopStory = afterKeys(WORKSPACE_MENU + row(10));
