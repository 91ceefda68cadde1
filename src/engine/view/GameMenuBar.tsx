import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Translate } from '../../i18n/index.ts';
import { MenuBar, type MenuEntry } from '../../theme/index.ts';
import type { Session } from '../session/Session.ts';
import type { SessionCommands } from '../session/state.ts';

interface GameMenuBarProps {
  session: Session;
  t: Translate;
  hidden: boolean;
  /** Until then, or until a menu opens, the bar has only its titles and New Game: the rest stays out of the host's render. */
  staged: boolean;
  focusView: () => void;
}

export function GameMenuBar({ session, t, hidden, staged, focusView }: GameMenuBarProps): ReactNode {
  const menus = useStore(session.store, (state) => state.menus);
  const [wasOpened, setOpened] = useState(false);

  const entriesOf = (commands: SessionCommands): MenuEntry[] =>
    commands.map((command) => {
      if (command === 'separator') return command;
      const { label, effect, entries, ...rest } = command;
      const onSelect = effect && (() => session.dispatch(effect));
      return { ...rest, label: t(label), entries: entries && entriesOf(entries), onSelect };
    });

  return (
    <MenuBar
      label={t('title')}
      hidden={hidden}
      menus={menus.map(({ label, entries = [] }) => ({
        label: t(label),
        entries: entriesOf(staged || wasOpened ? entries : entries.slice(0, label === 'menu.game' ? 1 : 0)),
        isHelp: label === 'menu.help',
      }))}
      onOpen={() => {
        setOpened(true);
        session.setMenuOpen(true);
      }}
      onClose={() => {
        focusView();
        session.setMenuOpen(false);
      }}
    />
  );
}
