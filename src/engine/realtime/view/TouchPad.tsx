import type { PointerEvent, ReactNode } from 'react';
import type { Translate } from '../../../i18n/index.ts';
import { controlsForButton, type PadButton } from '../controls.ts';
import type { RealtimeSession } from '../RealtimeSession.ts';

const BUTTONS: readonly PadButton[] = ['left', 'right', 'up', 'down', 'b', 'a'];

/** On-screen buttons, which the stylesheet shows where there is a touch screen. A thumb can slide between them. */
export function TouchPad({ session, t }: { session: RealtimeSession; t: Translate }): ReactNode {
  const { controls } = session.definition;

  function press(event: PointerEvent<HTMLElement>, button: PadButton): void {
    if (event.isTrusted) event.currentTarget.releasePointerCapture(event.pointerId);
    // A finger enters and goes down in one go; a mouse does only one of the two.
    if ('down' in event.currentTarget.dataset) return;
    event.currentTarget.dataset.down = '';
    session.input.buttonDown(button);
  }

  function release(event: PointerEvent<HTMLElement>, button: PadButton): void {
    delete event.currentTarget.dataset.down;
    session.input.buttonUp(button);
  }

  return (
    <div className="cde-pad">
      {BUTTONS.map((button) => {
        const [control] = controlsForButton(controls, button);
        return (
          control && (
            <button
              key={button}
              type="button"
              className="cde-pad-button"
              tabIndex={-1}
              data-button={button}
              aria-label={t(`control.${control}`)}
              onPointerDown={(event) => press(event, button)}
              onPointerEnter={(event) => event.buttons > 0 && press(event, button)}
              onPointerUp={(event) => release(event, button)}
              onPointerLeave={(event) => release(event, button)}
              onMouseDown={(event) => event.preventDefault()}
            />
          )
        );
      })}
    </div>
  );
}
