import { useState, type ReactNode } from 'react';
import { useTranslate, withoutMnemonic } from '../../../i18n/index.ts';
import { Button, Label } from '../../../theme/index.ts';
import { AppMenuBar } from '../AppMenuBar.tsx';
import { BackdropDialog } from './BackdropDialog.tsx';
import { ColorDialog } from './ColorDialog.tsx';
import { FontDialog } from './FontDialog.tsx';
import { backdropIcon, colorIcon, fontIcon, languageIcon, soundIcon } from './icons.ts';
import { LanguageDialog } from './LanguageDialog.tsx';
import { SoundDialog } from './SoundDialog.tsx';
import { styleTexts } from './texts.ts';

const TOPICS = [
  { name: 'color', icon: colorIcon, Dialog: ColorDialog },
  { name: 'font', icon: fontIcon, Dialog: FontDialog },
  { name: 'backdrop', icon: backdropIcon, Dialog: BackdropDialog },
  { name: 'language', icon: languageIcon, Dialog: LanguageDialog },
  { name: 'sound', icon: soundIcon, Dialog: SoundDialog },
] as const;

/** A row of icons, each of which opens a dialog. */
export function StyleManager(): ReactNode {
  const t = useTranslate(styleTexts);
  const [open, setOpen] = useState<(typeof TOPICS)[number]>();
  return (
    <>
      <AppMenuBar app="style-manager" />
      <div className="cde-style-topics">
        {TOPICS.map((topic, index) => (
          <Button
            key={topic.name}
            className="cde-style-topic"
            aria-haspopup="dialog"
            data-autofocus={index === 0 || undefined}
            onClick={() => setOpen(topic)}
          >
            {topic.icon}
            <Label text={t(topic.name)} />
          </Button>
        ))}
      </div>
      {open && (
        <open.Dialog
          title={t('dialog.title', { topic: withoutMnemonic(t(open.name)) })}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
