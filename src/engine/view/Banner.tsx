import type { ReactNode } from 'react';
import { Button } from '../../theme/index.ts';

interface BannerProps {
  title: string;
  lines?: readonly string[];
  action: string;
  /** The player has to wait. The button stays, so that the plate does not jump when a menu opens. */
  held: boolean;
  /** Whether the button takes the keyboard. A canvas keeps it for itself. */
  focusable?: boolean;
  onConfirm: () => void;
}

/** Stands over a game that is not being played. A click anywhere goes on. */
export function Banner({ title, lines = [], action, held, focusable, onConfirm }: BannerProps): ReactNode {
  return (
    <div
      className="cde-banner"
      onClick={onConfirm}
      onMouseDown={(event) => focusable || event.preventDefault()}
    >
      <div className="cde-banner-plate cde-set-6">
        <div className="cde-banner-words cde-scroll">
          <p className="cde-banner-title">{title}</p>
          {lines.map((line, index) => (
            <p key={index} className="cde-banner-line">
              {line}
            </p>
          ))}
        </div>
        <Button isDefault disabled={held} tabIndex={focusable ? 0 : -1}>
          {action}
        </Button>
      </div>
    </div>
  );
}
