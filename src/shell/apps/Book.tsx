import type { ReactNode } from 'react';
import { CrashBoundary } from '../../engine/view/CrashBoundary.tsx';
import { useTranslate } from '../../i18n/index.ts';
import { Button, List } from '../../theme/index.ts';
import type { AppChoice } from './appChoices.ts';
import { menuTexts } from './menuTexts.ts';

interface BookProps {
  /** Names the list of pages. */
  label: string;
  pages: readonly AppChoice[];
  page: AppChoice;
  onTurn: (value: string) => void;
  /** Starts the game that the page is about. */
  onPlay?: () => void;
  children: ReactNode;
}

/** A list of pages beside the open one, or above it in a narrow window. */
export function Book({ label, pages, page, onTurn, onPlay, children }: BookProps): ReactNode {
  const t = useTranslate(menuTexts);
  return (
    <div className="cde-app-body">
      <div className="cde-book">
        <List
          data-autofocus
          label={label}
          className="cde-book-index cde-icon-rows"
          options={pages}
          value={page.value}
          onChange={onTurn}
        />
        <div className="cde-book-page">
          <div className="cde-book-head">
            {page.icon}
            <h1 className="cde-book-title">{page.label}</h1>
            {onPlay && <Button onClick={onPlay}>{t('play')}</Button>}
          </div>
          <CrashBoundary key={page.value}>{children}</CrashBoundary>
        </div>
      </div>
    </div>
  );
}
