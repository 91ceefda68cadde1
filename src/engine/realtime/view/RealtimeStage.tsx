import { useEffect, useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { isTyping } from '../../../theme/index.ts';
import { Banner } from '../../view/Banner.tsx';
import type { StageProps } from '../../view/game.ts';
import type { RealtimeModel } from '../definition.ts';
import { pollGamepads } from '../gamepad.ts';
import type { RealtimeSession } from '../RealtimeSession.ts';
import { GameCanvas } from './GameCanvas.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TouchPad } from './TouchPad.tsx';

const BANNER_ACTIONS = {
  title: 'scene.start',
  paused: 'scene.resume',
  levelDone: 'scene.continue',
  over: 'scene.again',
};

/** Status bar, canvas, banner and pad. Keys reach the game only while the focus is in here. */
export function RealtimeStage(props: StageProps<RealtimeSession>): ReactNode {
  const { session, t } = props;
  const { scene, held, model } = useStore(session.store);
  const { status, banner } = model as RealtimeModel;
  const { Panel, touch, rules } = session.definition;
  const surface = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(false);

  useEffect(
    () => (focused ? pollGamepads(readGamepads, session.services.clock, session.input) : undefined),
    [focused, session],
  );

  function keyDown(event: KeyboardEvent): void {
    if (
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      isTyping(event.nativeEvent)
    )
      return;
    if ((event.target as Element).matches('button') && ['Enter', ' '].includes(event.key)) return;
    if (session.input.keyDown(event.code, { shift: event.shiftKey, repeat: event.repeat }))
      event.preventDefault();
  }

  function keyUp(event: KeyboardEvent): void {
    // macOS reports no release for keys that came up while Cmd was down.
    if (event.key === 'Meta') session.input.releaseAll();
    else session.input.keyUp(event.code);
  }

  function blur({ currentTarget, relatedTarget }: FocusEvent): void {
    setFocused(false);
    // The keys will come up wherever the focus has gone, if only to the menu bar.
    if (relatedTarget && !currentTarget.contains(relatedTarget)) session.input.releaseAll();
  }

  function confirm(): void {
    surface.current!.focus({ preventScroll: true });
    session.confirm();
  }

  const ending = scene === 'over' && rules.outcome(session.snapshot().state)?.won ? 'won' : scene;
  const title =
    scene === 'playing' ? '' : t(banner?.title ?? (scene === 'title' ? 'title' : `scene.${ending}`));
  const lines = banner?.lines?.map((line) => t(line)) ?? [];
  return (
    <div
      className="cde-fill cde-stage"
      onKeyDown={keyDown}
      onKeyUp={keyUp}
      onFocus={() => setFocused(true)}
      onBlur={blur}
    >
      <StatusBar items={status} t={t} />
      <div className="cde-stage-main">
        <div
          ref={surface}
          className="cde-surface"
          role="application"
          tabIndex={0}
          data-autofocus
          aria-label={t('title')}
        >
          <GameCanvas {...props} />
        </div>
        {Panel && <Panel model={model} scene={scene} seconds={0} send={session.send} t={t} />}
        {scene !== 'playing' && (
          <Banner
            title={title}
            lines={lines}
            action={t(banner?.action ?? BANNER_ACTIONS[scene])}
            held={held}
            onConfirm={confirm}
          />
        )}
      </div>
      {touch?.pad && <TouchPad session={session} t={t} />}
      <div className="cde-spoken" role="status">
        {focused && title && [title, ...lines].join('. ').replace(/(?<=[.!?…])\. /g, ' ')}
      </div>
    </div>
  );
}

function readGamepads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // The host's permissions policy may forbid it.
    return [];
  }
}
