import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { indexAfterKey } from '../../theme/dom/keys.ts';
import { useDismiss } from '../../theme/menu/useDismiss.ts';
import { useDeskState } from '../context.ts';

interface DrawerProps {
  title: string;
  icon: ReactNode;
  /** The subpanel's content. Pressing any button in it closes the subpanel. */
  children: ReactNode;
}

/** A control of the front panel with an arrow, from which a subpanel slides up. */
export function Drawer({ title, icon, children }: DrawerProps): ReactNode {
  const cell = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  useDismiss(cell, open ? () => setOpen(false) : undefined);

  function close(): void {
    button.current!.focus({ preventScroll: true });
    setOpen(false);
  }

  return (
    <div
      ref={cell}
      className="cde-drawer"
      onBlur={({ relatedTarget }) =>
        relatedTarget && !cell.current!.contains(relatedTarget) && setOpen(false)
      }
    >
      <button
        ref={button}
        type="button"
        className="cde-launcher"
        title={title}
        aria-expanded={open}
        onClick={() => (open ? close() : setOpen(true))}
      >
        <span className="cde-spoken">{title}</span>
        <CellFace>{icon}</CellFace>
      </button>
      {open && (
        <Subpanel title={title} onClose={close}>
          {children}
        </Subpanel>
      )}
    </div>
  );
}

/** The strip and the picture that every cell of the front panel has. */
export function CellFace({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <span className="cde-launcher-strip cde-raised cde-set-2" />
      <span className="cde-launcher-face">
        <span className="cde-picture">{children}</span>
      </span>
    </>
  );
}

function Subpanel({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const subpanel = useRef<HTMLDivElement>(null);
  const maxHeight = useDeskState((state) => state.area.height);
  useEffect(() => (stopsOf(subpanel.current!)[0] ?? subpanel.current!).focus({ preventScroll: true }), []);

  function handleKey(event: KeyboardEvent): void {
    const stops = stopsOf(event.currentTarget);
    const next = indexAfterKey(
      event.key,
      stops.indexOf(event.target as HTMLElement),
      stops.length,
      'vertical',
    );
    if (next !== undefined) stops[next]?.focus();
    else if (event.key === 'Escape') onClose();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={subpanel}
      role="group"
      className="cde-subpanel cde-raised cde-set-2"
      style={{ maxHeight }}
      tabIndex={-1}
      aria-label={title}
      onKeyDown={handleKey}
      onClick={({ target }) => (target as Element).closest('button') && onClose()}
    >
      <p className="cde-subpanel-title cde-raised" aria-hidden>
        {title}
      </p>
      <div className="cde-subpanel-body cde-raised cde-scroll cde-set-8">{children}</div>
    </div>
  );
}

function stopsOf(subpanel: Element): HTMLElement[] {
  return [...subpanel.querySelectorAll<HTMLElement>('button:enabled, [tabindex="0"]')];
}
