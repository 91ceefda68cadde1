import type { ReactNode } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { engineTexts } from '../texts.ts';

/** Stands in for what is still on its way. A short wait shows nothing. */
export function Loading(): ReactNode {
  const t = useTranslate(engineTexts);
  return (
    <p role="status" className="cde-loading">
      {t('loading')}
    </p>
  );
}
