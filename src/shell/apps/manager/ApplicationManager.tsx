import { useState, type ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { List, type BarMenu } from '../../../theme/index.ts';
import { useDesk, useDeskState } from '../../context.ts';
import { useAppChoices, useGameApps } from '../appChoices.ts';
import { AppMenuBar } from '../AppMenuBar.tsx';
import { showHelp } from '../help/topic.ts';
import { managerTexts } from './texts.ts';

const VIEWS = { large: 'cde-icon-grid', small: 'cde-icon-rows' } as const;

/** Every other app, as an icon that opens it. */
export function ApplicationManager(): ReactNode {
  const t = useTranslate(managerTexts);
  const desk = useDesk();
  const [wanted, setWanted] = useState<string>();
  const [view, setView] = useState<keyof typeof VIEWS>('large');
  const [sorted, setSorted] = useState(false);
  const games = useGameApps();
  const choices = useAppChoices(
    useDeskState(({ apps, tools }) => [...apps, ...tools.filter(({ id }) => id !== 'application-manager')]),
  );
  const shown = sorted ? choices.toSorted((a, b) => a.label.localeCompare(b.label, t.language)) : choices;
  const selected = (shown.find(({ value }) => value === wanted) ?? shown[0]!).value;

  const menus: BarMenu[] = [
    {
      label: t('selected'),
      entries: [
        { label: t('open'), onSelect: () => desk.open(selected) },
        {
          label: t('howToPlay'),
          disabled: !games.some(({ id }) => id === selected),
          onSelect: () => showHelp(desk, selected),
        },
      ],
    },
    {
      label: t('view'),
      entries: [
        ...(['large', 'small'] as const).map((name) => ({
          label: t(name),
          radio: true,
          checked: view === name,
          onSelect: () => setView(name),
        })),
        'separator',
        { label: t('sorted'), checked: sorted, onSelect: () => setSorted(!sorted) },
      ],
    },
  ];

  return (
    <>
      <AppMenuBar app="application-manager" menus={menus} />
      <div className="cde-app-body">
        <List
          data-autofocus
          label={t('apps')}
          className={`cde-app-icons ${VIEWS[view]}`}
          options={shown}
          value={selected}
          activateOnTap
          onChange={setWanted}
          onActivate={(id) => desk.open(id)}
        />
        <p className="cde-app-status">{t('count', { count: shown.length })}</p>
      </div>
    </>
  );
}
