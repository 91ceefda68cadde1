import { useState, type ReactNode } from 'react';
import type { GameDialogProps } from '../../../engine/index.ts';
import { Dialog, TextField, themeTexts, useTranslate } from '../../../theme/index.ts';
import { checkCustom } from '../presenter/custom.ts';
import type { MinesTypes } from '../presenter/types.ts';
import { dialogTexts } from './texts.ts';

/** Also opens by itself, with `not-found`, should the generator ever give up on a first click. */
export function CustomDialog({
  data,
  snapshot,
  close,
}: GameDialogProps<MinesTypes, 'not-found' | undefined>): ReactNode {
  const t = useTranslate(dialogTexts, themeTexts);
  const { width, height, mines } = snapshot.options;
  const [initial] = useState({ width: String(width), height: String(height), mines: String(mines) });
  const [form, setForm] = useState(initial);
  const { errors, options, unfair } = checkCustom(form);
  const reason = data && form === initial ? 'custom.not-found' : snapshot.settings.fair && unfair;

  const play = (): void =>
    options &&
    close({ type: 'newGame', options: reason ? { ...options, fair: false } : options, keep: true });
  return (
    <Dialog
      title={t('custom.title')}
      className="cde-mines-form"
      onClose={() => close()}
      actions={[
        { label: t(reason ? 'custom.classic' : 'ok'), disabled: !options, onSelect: play },
        { label: t('cancel'), onSelect: () => close() },
      ]}
    >
      {(['width', 'height', 'mines'] as const).map((name) => (
        <TextField
          key={name}
          label={t(`custom.${name}`)}
          inputMode="numeric"
          value={form[name]}
          error={errors[name] && t(errors[name])}
          onChange={(text) => setForm({ ...form, [name]: text })}
        />
      ))}
      {reason && (
        <p className="cde-text" role="alert">
          {t(reason)}
        </p>
      )}
    </Dialog>
  );
}
