import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTranslate } from '../../../i18n/index.ts';
import { ScrollArea } from '../../../theme/index.ts';
import { useDesk, useDeskState } from '../../context.ts';
import { windowsIcon } from '../../icons/index.ts';
import { useAppChoices, useGameApps } from '../appChoices.ts';
import { AppMenuBar } from '../AppMenuBar.tsx';
import { Book } from '../Book.tsx';
import { GamePage } from '../GamePage.tsx';
import { DesktopHelp } from './DesktopHelp.tsx';
import { GameRules } from './GameRules.tsx';
import { helpTexts } from './texts.ts';
import { helpTopicOf } from './topic.ts';

/** A page on the desktop, one on each game, and one on each of the desktop's other apps. */
export function HelpViewer(): ReactNode {
  const t = useTranslate(helpTexts);
  const desk = useDesk();
  const topic = helpTopicOf(desk);
  const wanted = useStore(topic, (state) => state.app);
  const games = useGameApps();
  const tools = useDeskState((state) => state.tools.filter(({ id }) => id !== 'help-viewer'));
  const desktop = { value: 'help-viewer', label: t('desktop'), icon: windowsIcon };
  const pages = [desktop, ...useAppChoices([...games, ...tools])];
  const page = pages.find(({ value }) => value === wanted) ?? desktop;
  const app = games.find(({ id }) => id === page.value);

  return (
    <>
      <AppMenuBar app="help-viewer" />
      <Book
        label={t('topics')}
        pages={pages}
        page={page}
        onTurn={(id) => topic.setState({ app: id })}
        onPlay={app && (() => desk.open(app.id))}
      >
        <ScrollArea label={page.label} className="cde-book-text cde-set-4">
          {app ? (
            <GamePage app={app}>{(game) => <GameRules game={game} />}</GamePage>
          ) : (
            <DesktopHelp topic={page === desktop ? 'desktop' : page.value} />
          )}
        </ScrollArea>
      </Book>
    </>
  );
}
