import type { ReactNode } from 'react';
import { HelpArticle } from '../../../engine/dialogs/HelpArticle.tsx';
import { useTranslate, type Texts } from '../../../i18n/index.ts';
import { useShortcutName } from '../../../theme/index.ts';
import { SHORTCUTS } from '../../shortcuts.ts';
import { helpTexts } from './texts.ts';

/** The texts whose keys begin with the topic, which is `desktop` or the id of one of its own apps. */
export function DesktopHelp({ topic }: { topic: string }): ReactNode {
  const t = useTranslate<[Texts]>(helpTexts);
  const shortcutName = useShortcutName();
  const all = Object.keys(helpTexts.dictionaries.en!).filter((key) => key.startsWith(`${topic}.`));
  const isRow = (key: string): boolean => key.startsWith(`${topic}.key.`);
  const shortcuts = topic === 'desktop' ? Object.entries(SHORTCUTS) : [];
  const rows = [
    ...shortcuts.map(([name, keys]) => [shortcutName(keys), t(`shortcut.${name}`)]),
    ...all.filter(isRow).map((key) => t(key).split(' = ')),
  ];
  return <HelpArticle paragraphs={all.filter((key) => !isRow(key))} rows={rows} t={t} />;
}
