import type { ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { List } from '../../../theme/index.ts';
import { FONT_SIZES } from '../../style.ts';
import { styleTexts } from './texts.ts';
import { TrialDialog, type TopicProps } from './TrialDialog.tsx';
import { useTrial } from './useTrial.ts';

export function FontDialog(props: TopicProps): ReactNode {
  const t = useTranslate(styleTexts);
  const { trial, style, tryOut } = useTrial();
  const sizes = FONT_SIZES.map((size) => ({ value: String(size), label: t('font.size', { size }) }));
  return (
    <TrialDialog {...props} trial={trial}>
      <div className="cde-style-columns">
        <List
          label={t('font.sizes')}
          className="cde-font-sizes"
          options={sizes}
          value={String(style.fontSize)}
          onChange={(size) => tryOut({ fontSize: Number(size) })}
        />
        <fieldset className="cde-group cde-font-preview">
          <legend className="cde-legend">{t('font.preview')}</legend>
          <p className="cde-text">{t('font.sample')}</p>
          <p className="cde-font-sample cde-sunken cde-set-4">{t('font.sample')}</p>
        </fieldset>
      </div>
    </TrialDialog>
  );
}
