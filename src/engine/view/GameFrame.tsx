import {
  createElement,
  memo,
  useDeferredValue,
  useEffect,
  useRef,
  type CSSProperties,
  type DragEvent,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Size } from '../core/index.ts';
import { wakeSound } from '../services/browserSound.ts';
import type { Session } from '../session/Session.ts';
import type { Game } from './game.ts';
import { GameMenuBar } from './GameMenuBar.tsx';
import type { GameHost } from './host.ts';
import { Loading } from './Loading.tsx';
import { Notice } from './Notice.tsx';
import { OpenDialog } from './OpenDialog.tsx';
import { useGameFocus } from './useGameFocus.ts';
import { useGameTexts } from './useGameTexts.ts';

interface GameFrameProps {
  game: Game;
  session: Session;
  menuBar: boolean;
  ownProps: object;
  fit?: GameHost['fit'];
}

/** What surrounds every game: menu bar, dialogs, spoken results, focus and dropped files. */
export const GameFrame = memo(function GameFrame(props: GameFrameProps): ReactNode {
  const { game, session, menuBar, ownProps, fit } = props;
  const t = useGameTexts(game);
  const { loading, scene, size, dialog, stale, crash } = useStore(
    session.store,
    useShallow(({ loading, scene, size, dialog, stale, crash }) => ({
      loading,
      scene,
      size,
      dialog,
      stale,
      crash,
    })),
  );
  if (crash) throw crash.error;
  const frameRef = useRef<HTMLDivElement>(null);
  // The view waits for the save, which would replace any move made before it, and comes in a render of its own.
  const staged = useDeferredValue(!loading) && !loading;
  const shown = [staged, scene, dialog?.name, stale].join();
  const { focusView, onFocus, onBlur } = useGameFocus(frameRef, shown, () => session.focusLost());

  useEffect(() => {
    if (!loading) fit?.(size, menuBarSize(frameRef.current!));
  }, [fit, loading, size, t.language]);

  const { files, sounds } = game.definition;
  function acceptFile(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type !== 'drop') return;
    focusView();
    void session.openFile(event.dataTransfer.files[0]);
  }

  return (
    <div
      ref={frameRef}
      className="cde-game-frame"
      style={
        { '--cde-game-width': `${size.width}px`, '--cde-game-height': `${size.height}px` } as CSSProperties
      }
      tabIndex={-1}
      data-autofocus
      data-scene={scene}
      data-loading={!staged || undefined}
      onFocus={onFocus}
      onBlur={onBlur}
      onPointerUpCapture={sounds && wakeSound}
      onKeyDownCapture={sounds && wakeSound}
      onDragOver={files && acceptFile}
      onDrop={files && acceptFile}
    >
      <GameMenuBar session={session} t={t} hidden={!menuBar} staged={staged} focusView={focusView} />
      {stale && (
        <Notice text={t('storage.stale')} onDismiss={() => session.store.setState({ stale: false })} />
      )}
      <div className="cde-game-view" onContextMenu={(event) => event.preventDefault()}>
        {staged ? createElement(game.Stage, { session: session as never, t, ownProps }) : <Loading />}
      </div>
      <Spoken game={game} session={session} />
      {dialog && <OpenDialog session={session} dialog={dialog} game={game} />}
    </div>
  );
});

function Spoken({ game, session }: { game: Game; session: Session }): ReactNode {
  const t = useGameTexts(game);
  const { id, phrases } = useStore(session.store, (state) => state.spoken);
  return (
    <div className="cde-spoken" role="status">
      <span key={id}>{phrases.map((phrase) => t(phrase)).join(' ')}</span>
    </div>
  );
}

/** The room that the menu bar needs in order to stand in one row. */
function menuBarSize(frame: HTMLElement): Size {
  const titles = [...frame.querySelectorAll<HTMLElement>('.cde-menu-bar-title')];
  const margin = 2 * (titles[0]?.offsetTop ?? 0);
  return {
    width: margin + titles.reduce((sum, title) => sum + title.offsetWidth + 1, 0),
    height: margin + (titles[0]?.offsetHeight ?? 0),
  };
}
