import type { ReactNode } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { MenuBar, type BarMenu, type MenuEntry } from '../../theme/index.ts';
import { useAppWindow } from '../appWindow.ts';
import { useDesk } from '../context.ts';
import { showHelp } from './help/topic.ts';
import { menuTexts } from './menuTexts.ts';
import { appTitles } from './titles.ts';

interface AppMenuBarProps {
  app: 'scores' | 'style-manager' | 'application-manager' | 'help-viewer';
  /** What the File menu has above Close. */
  file?: readonly MenuEntry[];
  /** The menus between File and Help. */
  menus?: readonly BarMenu[];
}

export function AppMenuBar({ app, file = [], menus = [] }: AppMenuBarProps): ReactNode {
  const t = useTranslate(menuTexts, appTitles);
  const desk = useDesk();
  const { close } = useAppWindow();
  return (
    <MenuBar
      label={t('menu.bar', { app: t(app) })}
      menus={[
        { label: t('menu.file'), entries: [...file, { label: t('menu.close'), onSelect: close }] },
        ...menus,
        {
          label: t('menu.help'),
          isHelp: true,
          entries: [{ label: t('menu.overview'), shortcut: 'F1', onSelect: () => showHelp(desk, app) }],
        },
      ]}
    />
  );
}
