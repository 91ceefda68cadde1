import { useState, type ReactNode } from 'react';
import type { GameDialogProps } from '../../../engine/index.ts';
import { Dialog, TextField, themeTexts, useTranslate } from '../../../theme/index.ts';
import { LINK_MARK } from '../link.ts';
import { sharedBoard } from '../presenter/exports.ts';
import type { MinesTypes } from '../presenter/types.ts';
import { dialogTexts } from './texts.ts';

export function ShareDialog({ snapshot, dispatch, close }: GameDialogProps<MinesTypes>): ReactNode {
  const t = useTranslate(dialogTexts, themeTexts);
  const { code, saveFile, spoils } = sharedBoard(snapshot);
  const [agreed, setAgreed] = useState(!spoils);
  const [copy, setCopy] = useState<'share.copied' | 'share.notCopied'>();

  if (!agreed) {
    const agree = (): void => {
      dispatch({ type: 'assist' });
      setAgreed(true);
    };
    return (
      <Dialog
        key="question"
        title={t('share.title')}
        symbol="question"
        onClose={() => close()}
        actions={[
          { label: t('share.anyway'), onSelect: agree },
          { label: t('cancel'), onSelect: () => close() },
        ]}
      >
        {t('share.spoils')}
      </Dialog>
    );
  }

  const link = new URL(LINK_MARK + code, location.href);
  link.searchParams.set('open', 'mines');
  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link.href);
      setCopy('share.copied');
    } catch {
      setCopy('share.notCopied');
    }
  }

  return (
    <Dialog
      title={t('share.title')}
      className="cde-mines-form"
      onClose={() => close()}
      actions={[
        { label: t('share.copy'), onSelect: () => void copyLink() },
        { label: t('share.save'), onSelect: () => dispatch(saveFile) },
        { label: t('close'), onSelect: () => close() },
      ]}
    >
      <TextField
        label={t('share.link')}
        value={link.href}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <TextField label={t('share.code')} value={code} readOnly onFocus={({ target }) => target.select()} />
      <p className="cde-text" role="status">
        {t(copy ?? 'share.about')}
      </p>
    </Dialog>
  );
}
