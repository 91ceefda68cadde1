import { type MouseEvent, type ReactNode } from 'react';
import type { ViewProps } from '../../../engine/index.ts';
import { Button, readableText, usePalette, useTranslate } from '../../../theme/index.ts';
import type { MinesTypes } from '../presenter/types.ts';
import { texts } from '../texts.ts';
import { bulb, Face, flag } from './art.tsx';
import { Minefield } from './Minefield.tsx';
import { Readout } from './Readout.tsx';
import { useLinks } from './useLinks.ts';

export function MinesView(props: ViewProps<MinesTypes>): ReactNode {
  const { model, seconds, send, t } = props;
  const { mood, status } = model;
  const tStatus = useTranslate(status.texts ?? texts, texts) as (
    phrase: (typeof status.lines)[number],
  ) => string;
  const isDark = readableText(usePalette()[4]!) !== '#000000';

  useLinks(send);

  const button = (type: 'flagMode' | 'newGame' | 'hint' | 'undo'): object => ({
    title: t(`button.${type}`),
    onClick({ currentTarget }: MouseEvent) {
      // The next key belongs to the field, and this button may be about to go.
      currentTarget
        .closest('.cde-mines')!
        .querySelector<HTMLElement>('[role="grid"]')!
        .focus({ preventScroll: true });
      send({ type });
    },
  });

  return (
    <div className="cde-mines cde-fill" data-mood={mood} data-dark={isDark || undefined}>
      <div className="cde-mines-panel">
        <Readout role="group" label={t('minesLeft')} value={model.minesLeft} />
        <div className="cde-mines-buttons">
          <Button aria-pressed={model.flagMode} {...button('flagMode')}>
            {flag}
          </Button>
          <Button className="cde-mines-face" {...button('newGame')}>
            <Face mood={mood} />
          </Button>
          <Button disabled={!model.canHint} {...button('hint')}>
            {bulb}
          </Button>
        </div>
        <Readout role="timer" label={t('seconds')} value={seconds} />
      </div>
      <Minefield {...props} />
      <div className="cde-mines-status">
        <div className="cde-mines-lines" aria-live="polite">
          {status.lines.map((line, index) => (
            <p key={index} className="cde-mines-line">
              {tStatus(line)}
            </p>
          ))}
        </div>
        {model.canUndo && <Button {...button('undo')}>{t('button.undo')}</Button>}
      </div>
    </div>
  );
}
