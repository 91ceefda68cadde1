import type { ReactNode } from 'react';
import { languageName, useLanguage, useTranslate, withoutMnemonic } from '../../../i18n/index.ts';
import { RadioGroup } from '../../../theme/index.ts';
import { styleTexts } from './texts.ts';
import { TrialDialog, type TopicProps } from './TrialDialog.tsx';
import { useTrial } from './useTrial.ts';

const AUTOMATIC = '';

export function LanguageDialog(props: TopicProps): ReactNode {
  const t = useTranslate(styleTexts);
  const { language, available } = useLanguage();
  const { trial, style, tryOut } = useTrial();
  const options = [
    { value: AUTOMATIC, label: t('language.automatic') },
    ...available.map((value) => ({ value, label: languageName(value) })),
  ];
  return (
    <TrialDialog {...props} trial={trial} className="cde-style-narrow">
      <RadioGroup
        label={withoutMnemonic(t('language'))}
        options={options}
        value={style.locale ? language : AUTOMATIC}
        onChange={(locale) => tryOut({ locale: locale || undefined })}
      />
    </TrialDialog>
  );
}
