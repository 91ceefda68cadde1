import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button, Dialog } from '../../../theme/index.ts';
import { useDialogTexts } from '../../dialogs/names.ts';
import type { SessionDialogProps } from '../../view/OpenDialog.tsx';
import { controlsForKey, isBindable } from '../controls.ts';
import type { RealtimeSession } from '../RealtimeSession.ts';
import { useKeyName } from './useKeyName.ts';

/** Rebinds keys. A choice in which one key has two jobs is shown and cannot be kept. */
export function ControlsDialog({
  game,
  session,
  close,
}: SessionDialogProps<unknown, RealtimeSession>): ReactNode {
  const t = useDialogTexts(game);
  const keyName = useKeyName();
  const { controls } = session.definition;
  const [keys, setKeys] = useState(session.store.getState().preferences.keys);
  const [listening, setListening] = useState<{ name: string; refused?: string }>();

  const rows = Object.entries(controls).map(([name, { key, fixedKeys = [] }]) => {
    const code = keys[name] ?? key;
    const rivals = controlsForKey(controls, code, keys).filter((other) => other !== name);
    // A game may give one key two jobs itself; only the player's own choices can conflict.
    return { name, code, fixedKeys, rival: code === key ? undefined : rivals[0] };
  });
  const conflicts = rows.filter((row) => row.rival);

  function capture(event: KeyboardEvent, name: string): void {
    if (listening?.name !== name || /^(Tab|F\d+)$/.test(event.code) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (isBindable(event.code)) setKeys({ ...keys, [name]: event.code });
    setListening(
      isBindable(event.code) || event.code === 'Escape' ? undefined : { name, refused: event.code },
    );
  }

  function keep(): void {
    session.dispatch({ type: 'prefer', change: { keys } });
    close();
  }

  return (
    <Dialog
      title={t('controls.title')}
      onClose={() => close()}
      actions={[
        { label: t('ok'), disabled: conflicts.length > 0, onSelect: keep },
        { label: t('controls.defaults'), onSelect: () => setKeys({}) },
        { label: t('cancel'), onSelect: () => close() },
      ]}
    >
      <div className="cde-controls">
        {rows.map(({ name, code, fixedKeys, rival }, index) => (
          <div key={name} className="cde-contents">
            <span className={rival ? 'cde-strong' : 'cde-text'}>{t(`control.${name}`)}</span>
            <Button
              data-autofocus={index === 0 || undefined}
              aria-label={t('controls.binding', { control: t(`control.${name}`), key: keyName(code) })}
              aria-pressed={listening?.name === name}
              onClick={(event) => {
                event.currentTarget.focus();
                setListening({ name });
              }}
              onKeyDown={(event) => capture(event, name)}
              onBlur={() => setListening(undefined)}
            >
              <span>{listening?.name === name ? t('controls.press') : keyName(code)}</span>
            </Button>
            <span className="cde-text">{fixedKeys.map(keyName).join(', ')}</span>
          </div>
        ))}
      </div>
      <div className="cde-strong" role="alert">
        {listening?.refused && (
          <p className="cde-text">{t('controls.reserved', { key: keyName(listening.refused) })}</p>
        )}
        {conflicts.map(({ name, code, rival }) => (
          <p key={name} className="cde-text">
            {t('controls.conflict', {
              key: keyName(code),
              first: t(`control.${name}`),
              second: t(`control.${rival}`),
            })}
          </p>
        ))}
      </div>
    </Dialog>
  );
}
