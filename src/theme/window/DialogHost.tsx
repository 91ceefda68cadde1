import { createContext, useContext, useMemo, useState, type ReactNode, type RefObject } from 'react';

interface DialogPlace {
  host: HTMLElement | null;
  bounds: RefObject<HTMLElement | null> | undefined;
}

const DialogPlaceContext = createContext<DialogPlace | undefined>(undefined);

export interface DialogHostProps {
  /** Lets dialogs reach beyond the host, as far as this element. */
  bounds?: RefObject<HTMLElement | null>;
  children: ReactNode;
}

/** The area that the dialogs inside it are centred on and block. The rest of the page stays usable. */
export function DialogHost({ bounds, children }: DialogHostProps): ReactNode {
  const [host, setHost] = useState<HTMLElement | null>(null);
  const place = useMemo(() => ({ host, bounds }), [host, bounds]);
  return (
    <div ref={setHost} className="cde-dialog-host">
      <div className="cde-dialog-owner">
        <DialogPlaceContext.Provider value={place}>{children}</DialogPlaceContext.Provider>
      </div>
    </div>
  );
}

export function useDialogPlace(): DialogPlace | undefined {
  return useContext(DialogPlaceContext);
}

/** Leaves only the host's last child usable: its newest dialog or, with none, its content. */
export function blockAllButLast(host: HTMLElement): void {
  for (const child of host.children) child.toggleAttribute('inert', child !== host.lastElementChild);
}
