import type { ReactNode } from 'react';
import { playSound, wakeSound } from '../../../engine/services/browserSound.ts';
import type { SoundRecipe } from '../../../engine/services/services.ts';
import { engineTexts } from '../../../engine/texts.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Button, Slider, Toggle } from '../../../theme/index.ts';
import { styleTexts } from './texts.ts';
import { TrialDialog, type TopicProps } from './TrialDialog.tsx';
import { useTrial } from './useTrial.ts';

const BEEP: SoundRecipe = [1, 0, 660, 0.01, 0.08, 0.2, 1];

export function SoundDialog(props: TopicProps): ReactNode {
  const t = useTranslate(styleTexts, engineTexts);
  const { trial, style, tryOut } = useTrial();

  async function beep(): Promise<void> {
    await wakeSound();
    playSound(BEEP, style.volume);
  }

  return (
    <TrialDialog {...props} trial={trial} className="cde-style-narrow">
      <Toggle label={t('sound.on')} value={!style.muted} onChange={(on) => tryOut({ muted: !on })} />
      <Slider
        label={t('sound.volume')}
        step={5}
        value={Math.round(style.volume * 100)}
        format={(percent) => t('percent', { percent })}
        onChange={(percent) => tryOut({ volume: percent / 100 })}
      />
      <div className="cde-app-buttons">
        <Button disabled={style.muted} onClick={() => void beep()}>
          {t('sound.test')}
        </Button>
      </div>
    </TrialDialog>
  );
}
