import type { ReactNode } from 'react';
import { Button } from '../../theme/index.ts';

interface BannerProps {
  title: string;
  lines?: readonly string[];
  /** The button's label; without one the player has to wait. */
  action: string | undefined;
  /** Whether the button takes the keyboard. A canvas keeps it for itself. */
  focusable?: boolean;
  onConfirm: () => void;
}

/** Stands over a game that is not being played. A click anywhere goes on. */
export function Banner({ title, lines = [], action, focusable, onConfirm }: BannerProps): ReactNode {
  return (
    <div
      className="cde-banner"
      onClick={onConfirm}
      onMouseDown={(event) => focusable || event.preventDefault()}
    >
      <div className="cde-banner-plate cde-set-6">
        <p className="cde-banner-title">{title}</p>
        {lines.map((line, index) => (
          <p key={index} className="cde-banner-line">
            {line}
          </p>
        ))}
        {action && (
          <Button isDefault tabIndex={focusable ? 0 : -1}>
            {action}
          </Button>
        )}
      </div>
    </div>
  );
}
