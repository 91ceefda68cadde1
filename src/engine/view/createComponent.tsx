import {
  forwardRef,
  useContext,
  useImperativeHandle,
  useRef,
  type ForwardRefExoticComponent,
  type ReactNode,
  type Ref,
  type RefAttributes,
  type RefObject,
} from 'react';
import { useShallow } from 'zustand/react/shallow';
import { DialogHost, ThemeRoot, classes } from '../../theme/index.ts';
import type { Effect } from '../presenter.ts';
import { useDatabase } from '../storage/useDatabase.ts';
import { CrashBoundary } from './CrashBoundary.tsx';
import type { Game } from './game.ts';
import { GameFrame } from './GameFrame.tsx';
import { GameHostContext } from './host.ts';
import { StorageNotice } from './Notice.tsx';
import type { GameHandle, GameProps, LevelProps } from './props.ts';
import { useSession } from './useSession.ts';

/** A game as a React component. It needs no props and no provider. */
export type GameComponent<OwnProps = object> = ForwardRefExoticComponent<
  GameProps & OwnProps & RefAttributes<GameHandle>
> & { game: Game };

export function createComponent<OwnProps>(game: Game): GameComponent<OwnProps> {
  const component = forwardRef<GameHandle, GameProps>(function GameRoot(props, ref) {
    const { locale, theme, texts, className, style, ...rest } = props;
    const rootRef = useRef<HTMLDivElement>(null);
    const inWindow = useContext(GameHostContext) !== undefined;
    const content = (
      <CrashBoundary>
        <RunningGame game={game} rootRef={rootRef} handle={ref} props={rest} />
      </CrashBoundary>
    );
    return (
      <ThemeRoot
        ref={rootRef}
        className={classes('cde-game', inWindow && 'cde-game-in-window', className)}
        data-game={game.definition.rules.id}
        {...{ locale, theme, texts, style }}
      >
        {inWindow ? content : <DialogHost>{content}</DialogHost>}
      </ThemeRoot>
    );
  });
  return Object.assign(component, { game, displayName: game.definition.rules.id }) as GameComponent<OwnProps>;
}

interface RunningGameProps {
  game: Game;
  rootRef: RefObject<HTMLElement | null>;
  handle: Ref<GameHandle>;
  props: GameProps & LevelProps;
}

function RunningGame({ game, rootRef, handle, props }: RunningGameProps): ReactNode {
  const { preset, seed, levels, paused, muted, menuBar = true, onFinish, onExit, ...rest } = props;
  const { storage, storageKey, ...own } = rest;
  // So that a render of the host or the window ends here.
  const ownProps = useShallow((given: object) => given)(own);
  const host = useContext(GameHostContext);
  const ownDatabase = useDatabase({ storage, storageKey });
  const [session, holder] = useSession(
    game.createSession,
    host?.database ?? ownDatabase,
    { preset, seed, levels, slot: host?.slot },
    {
      paused,
      hidden: host?.inSight === false,
      inactive: host?.active === false,
      volume: muted ? 0 : host?.volume,
      onFinish,
      onExit: onExit ?? host?.close,
      onFullScreen: () => toggleFullScreen(rootRef.current),
    },
  );

  useImperativeHandle(handle, () => {
    const dispatch = (effect: Effect): void => holder.getState().session?.dispatch(effect);
    return {
      newGame: (choice) => dispatch({ type: 'newGame', preset: choice?.preset, seed: choice?.seed }),
      pause: () => dispatch({ type: 'pause' }),
      resume: () => dispatch({ type: 'resume' }),
    };
  }, [holder]);

  return (
    <>
      {session && (
        <GameFrame game={game} session={session} menuBar={menuBar} ownProps={ownProps} fit={host?.fit} />
      )}
      {!host && <StorageNotice database={ownDatabase} />}
    </>
  );
}

/** The dialog host goes full screen, so that dialogs go with it. */
function toggleFullScreen(root: HTMLElement | null): void {
  const host = root?.querySelector('.cde-dialog-host') ?? root?.closest('.cde-dialog-host');
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void host?.requestFullscreen();
}
