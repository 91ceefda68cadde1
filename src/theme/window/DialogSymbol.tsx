import type { ReactNode } from 'react';

const CIRCLE = 'M16 2a14 14 0 1 0 .01 0z';

// Each sign is cut out of its plate.
const shapes = {
  information: `${CIRCLE}M14 7h4v4h-4zM12 13h6v10h2v2h-8v-2h2v-8h-2z`,
  question: `${CIRCLE}M10 13c0-8 12-8 12-1 0 4-4 4-4 8h-4c0-5 4-5 4-8 0-2.5-4.5-2.5-4.5 1zM14 22h4v4h-4z`,
  warning: 'M16 2 31 29H1zM14 11h4l-.6 10h-2.8zM14 23h4v3.5h-4z',
  error: 'M10 2h12l8 8v12l-8 8H10l-8-8V10zM7 13.5h18v5H7z',
};

export type SymbolKind = keyof typeof shapes;

export function DialogSymbol({ kind }: { kind: SymbolKind }): ReactNode {
  return (
    <svg className="cde-dialog-symbol" viewBox="0 0 32 32" aria-hidden>
      <path d={shapes[kind]} fillRule="evenodd" />
    </svg>
  );
}
