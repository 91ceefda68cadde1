import type { ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { Button } from '../../../theme/index.ts';
import { styleTexts } from './texts.ts';

/** What each colour set is for. */
export const SETS = ['set.1', 'set.2', 'set.3', 'set.4', 'set.5', 'set.6', 'set.7', 'set.8'] as const;

/** The eight colours in use, each on a button that says what it paints. */
export function Swatches({ onChoose }: { onChoose: (set: number) => void }): ReactNode {
  const t = useTranslate(styleTexts);
  return (
    <fieldset className="cde-group">
      <legend className="cde-legend">{t('color.sets')}</legend>
      <div className="cde-swatches">
        {SETS.map((key, set) => (
          <Button
            key={key}
            className={`cde-swatch cde-set-${set + 1}`}
            aria-haspopup="dialog"
            onClick={() => onChoose(set)}
          >
            {t(key)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
