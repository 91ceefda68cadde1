import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Banner } from '../view/Banner.tsx';
import type { StageProps } from '../view/game.ts';
import type { TurnSession } from './TurnSession.ts';

/** While the clock stands the position is hidden, so that a pause is no time to think. */
export function TurnStage({ session, t }: StageProps<TurnSession>): ReactNode {
  const { model, scene, seconds, held } = useStore(session.store);
  const { View } = session.definition;
  const paused = scene === 'paused';
  return (
    <>
      <div className="cde-fill" hidden={paused}>
        <View model={model} scene={scene} seconds={seconds} send={session.send} t={t} />
      </div>
      {paused && (
        <Banner
          title={t('scene.paused')}
          action={t('scene.resume')}
          held={held}
          focusable
          onConfirm={() => held || session.dispatch({ type: 'resume' })}
        />
      )}
    </>
  );
}
