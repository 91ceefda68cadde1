import { useState, type ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { Button } from '../../../theme/index.ts';
import { useDesk } from '../../context.ts';
import { scoresIcon } from '../../icons/index.ts';
import { useAppChoices, useGameApps } from '../appChoices.ts';
import { AppMenuBar } from '../AppMenuBar.tsx';
import { Book } from '../Book.tsx';
import { GamePage } from '../GamePage.tsx';
import { HighScores } from './HighScores.tsx';
import { Summary } from './Summary.tsx';
import { scoresTexts } from './texts.ts';
import { useBackup } from './useBackup.tsx';

/** The results of all games, and the way in and out for all stored data. */
export function Scores(): ReactNode {
  const t = useTranslate(scoresTexts);
  const desk = useDesk();
  const [wanted, setWanted] = useState<string>();
  const apps = useGameApps();
  const games = useAppChoices(apps);
  const all = { value: 'scores', label: t('all'), icon: scoresIcon };
  const page = games.find(({ value }) => value === wanted) ?? all;
  const app = apps.find(({ id }) => id === page.value);
  const { commands, dialog } = useBackup();

  return (
    <>
      <AppMenuBar app="scores" file={[...commands, 'separator']} />
      <Book
        label={t('games')}
        pages={[all, ...games]}
        page={page}
        onTurn={setWanted}
        onPlay={app && (() => desk.open(app.id))}
      >
        {app ? (
          <GamePage app={app}>{(game) => <HighScores game={game} />}</GamePage>
        ) : (
          <>
            <Summary games={apps} />
            <div className="cde-app-buttons">
              {commands.map(({ label, onSelect }) => (
                <Button key={label} onClick={onSelect}>
                  {label}
                </Button>
              ))}
            </div>
          </>
        )}
      </Book>
      {dialog}
    </>
  );
}
