import { useId, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslate } from '../../i18n/index.ts';
import { classes } from '../dom/classes.ts';
import { isTyping } from '../dom/keys.ts';
import { themeTexts } from '../texts.ts';
import { Button } from '../widgets/Button.tsx';
import { pressMnemonic } from '../widgets/Label.tsx';
import { blockAllButLast, useDialogPlace } from './DialogHost.tsx';
import { DialogSymbol, type SymbolKind } from './DialogSymbol.tsx';
import { Frame, TitleButton } from './Frame.tsx';
import { useDialogPosition } from './useDialogPosition.ts';

export interface DialogAction {
  /** `&` marks the mnemonic. */
  label: string;
  disabled?: boolean;
  onSelect: () => void;
}

export interface DialogProps {
  /** Shown in the title bar; also names the dialog. */
  title: string;
  /** Makes it a message box, with this symbol left of its content. */
  symbol?: SymbolKind;
  /** The row of buttons; Enter presses the first. By default one that closes the dialog. */
  actions?: readonly DialogAction[];
  /** Called for Escape and for the close button. */
  onClose: () => void;
  /** `button` skips the fields when the dialog takes the focus, for one that is mostly read. */
  focus?: 'field' | 'button';
  /** For the size of the content. */
  className?: string;
  /** The message or the fields. */
  children: ReactNode;
}

// Of radio buttons it is the chosen one, from which the arrow keys count.
const FIELDS = 'input:enabled:is(:checked, :not([type="radio"])), select:enabled, [role="listbox"]';

/**
 * A dialog that is open for as long as it is rendered. It blocks the `DialogHost` above it and nothing
 * else. The focus goes to an element marked `data-autofocus`, the first field or the first button.
 */
export function Dialog(props: DialogProps): ReactNode {
  const place = useDialogPlace();
  if (!place) throw new Error('cde-games: a <Dialog> needs a <DialogHost> above it.');
  const { host, bounds } = place;
  // The fragment lets documentation tools see that this is a component.
  return (
    <>
      {host && createPortal(<DialogWindow host={host} bounds={bounds?.current ?? host} {...props} />, host)}
    </>
  );
}

function DialogWindow(props: DialogProps & { host: HTMLElement; bounds: HTMLElement }): ReactNode {
  const t = useTranslate(themeTexts);
  const { host, bounds, title, symbol, focus = 'field', onClose, className, children } = props;
  const { actions = [{ label: t(symbol ? 'ok' : 'close'), onSelect: onClose }] } = props;
  const frame = useRef<HTMLDivElement>(null);
  const contentId = useId();
  const [opener] = useState(() => document.activeElement);
  const drag = useDialogPosition(frame, host, bounds);

  useLayoutEffect(() => {
    const dialog = frame.current!;
    if (!isBusyElsewhere(opener, host)) focusFirstControl(dialog, focus);
    // Last, so that the browser restyles what is blocked with the next frame and not in this task.
    blockAllButLast(host);
    return () =>
      // The dialog is still in the document while React cleans up.
      queueMicrotask(() => {
        blockAllButLast(host);
        const focusIsLost = !dialog.isConnected && document.activeElement === document.body;
        if (focusIsLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      });
  }, [host, opener, focus]);

  function handleKey(event: KeyboardEvent<HTMLElement>): void {
    pressMnemonic(event);
    if (event.defaultPrevented || isTyping(event.nativeEvent)) return;
    const target = event.target as Element;
    // A key that is still held from before the dialog opened must not answer it.
    if (event.repeat && ['Enter', ' ', 'Escape'].includes(event.key)) return event.preventDefault();
    if (target.matches('option')) return;
    if (event.key === 'Escape') onClose();
    else if (event.key === 'Enter' && !target.matches('button, a, select, textarea')) {
      if (!actions[0]?.disabled) actions[0]?.onSelect();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Frame
      ref={frame}
      className="cde-dialog"
      role={symbol ? 'alertdialog' : 'dialog'}
      aria-describedby={symbol && contentId}
      title={title}
      active
      after={<TitleButton glyph="close" label={t('dismiss')} tabIndex={-1} onClick={onClose} />}
      titleProps={{ onPointerDown: drag }}
      onKeyDown={handleKey}
    >
      <div className="cde-dialog-body cde-set-6">
        <div className="cde-dialog-main cde-scroll">
          {symbol && <DialogSymbol kind={symbol} />}
          <div id={contentId} className={classes('cde-dialog-content', className)}>
            {children}
          </div>
        </div>
        <div className="cde-groove" />
        <div className="cde-dialog-actions">
          {actions.map(({ label, disabled, onSelect }, index) => (
            <Button key={index} isDefault={index === 0} disabled={disabled} onClick={onSelect}>
              {label}
            </Button>
          ))}
        </div>
      </div>
    </Frame>
  );
}

/** A dialog that opens by itself takes the keyboard neither from a text field outside nor from another window. */
function isBusyElsewhere(focused: Element | null, host: HTMLElement): boolean {
  if (!focused?.isConnected || host.contains(focused)) return false;
  const isInOtherWindow = focused.closest('.cde-dialog-host')?.contains(host) === false;
  return isInOtherWindow || focused.matches('input, textarea, [contenteditable]');
}

function focusFirstControl(dialog: HTMLElement, focus: 'field' | 'button'): void {
  const control = ['[data-autofocus]', ...(focus === 'field' ? [FIELDS] : []), '.cde-dialog-actions :enabled']
    .map((selector) => dialog.querySelector<HTMLElement>(selector))
    .find(Boolean);
  (control ?? dialog).focus({ preventScroll: true });
  if (control instanceof HTMLInputElement) control.select();
}
