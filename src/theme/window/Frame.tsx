import {
  forwardRef,
  useId,
  type ButtonHTMLAttributes,
  type HTMLAttributes,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { classes } from '../dom/classes.ts';

const EDGES = ['n', 'e', 's', 'w', 'ne', 'se', 'sw', 'nw'] as const;

export type FrameEdge = (typeof EDGES)[number];

export interface FrameProps extends HTMLAttributes<HTMLDivElement> {
  /** Shown in the title bar; also names the window. */
  title: string;
  /** Takes the colour of the active frame. */
  active?: boolean;
  /** The buttons left of the title. */
  before?: ReactNode;
  /** The buttons right of the title. */
  after?: ReactNode;
  /** Handlers for the title itself. */
  titleProps?: HTMLAttributes<HTMLDivElement>;
  /** Makes the eight parts of the border resize handles. */
  onResizeStart?: (edge: FrameEdge, event: PointerEvent<HTMLElement>) => void;
}

/** The Motif border and title bar that windows and dialogs share. It only shows; it does not move. */
export const Frame = forwardRef<HTMLDivElement, FrameProps>(function Frame(
  { title, active, before, after, titleProps, onResizeStart, className, children, ...rest },
  ref,
) {
  const titleId = useId();
  return (
    <div
      ref={ref}
      role="dialog"
      tabIndex={-1}
      aria-labelledby={titleId}
      className={classes('cde-frame', active ? 'cde-set-1' : 'cde-set-2', className)}
      {...rest}
    >
      {EDGES.map((edge) => (
        <div
          key={edge}
          className={classes('cde-frame-edge', onResizeStart && 'cde-frame-handle')}
          data-edge={edge}
          onPointerDown={onResizeStart && ((event) => onResizeStart(edge, event))}
        />
      ))}
      <div className="cde-frame-inside">
        <div className="cde-title-bar">
          {before}
          <div id={titleId} className="cde-title" {...titleProps}>
            {title}
          </div>
          {after}
        </div>
        {children}
      </div>
    </div>
  );
});

export interface TitleButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  glyph: 'menu' | 'minimize' | 'maximize' | 'restore' | 'close';
  label: string;
}

export function TitleButton({ glyph, label, ...rest }: TitleButtonProps): ReactNode {
  return (
    <button type="button" className="cde-title-button" aria-label={label} title={label} {...rest}>
      {glyph === 'close' ? <Cross /> : <span className="cde-glyph" data-glyph={glyph} />}
    </button>
  );
}

/** Motif has no close button, so this cross is cut into the bar, with the same light as the other glyphs. */
function Cross(): ReactNode {
  return (
    <svg className="cde-cross" viewBox="0 0 12 12" aria-hidden>
      <path className="cde-cross-light" d="M2 2l9 9m0-9-9 9" />
      <path className="cde-cross-shade" d="M1 1l9 9m0-9-9 9" />
    </svg>
  );
}
