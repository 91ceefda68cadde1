import { useEffect, useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { formatDuration, type Translate } from '../../../i18n/index.ts';
import { Button, Dialog, inertWhen, OptionMenu, Slider } from '../../../theme/index.ts';
import { sizeOf } from '../../definition.ts';
import type { TurnSession } from '../TurnSession.ts';
import type { Replay } from './replay.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_STEP = 100;

const ignoreInput = (): void => {};

interface ReplayViewerProps {
  session: TurnSession;
  replay: Replay;
  t: Translate;
  onClose: () => void;
}

/** Plays a record through the game's own presenter and view. */
export function ReplayViewer({ session, replay, t, onClose }: ReplayViewerProps): ReactNode {
  const { definition, services } = session;
  const { end } = replay.record;
  const [time, setTime] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [started, setStarted] = useState(true);
  const playing = started && time < end;

  useEffect(() => {
    if (!playing) return undefined;
    let last: number | undefined;
    return services.clock.everyFrame((now) => {
      const elapsed = now - (last ?? now);
      last = now;
      setTime((before) => Math.min(end, before + elapsed * speed));
    });
  }, [playing, speed, end, services]);

  const moves = replay.movesAt(time);
  const snapshot = useMemo(() => replay.snapshotAt(moves, session.snapshot()), [replay, moves, session]);
  const seconds = Math.floor(time / 1000);
  const picture = useMemo(() => {
    const { View, presenter } = definition;
    return (
      <View
        model={presenter.present(snapshot)}
        scene={snapshot.scene}
        seconds={seconds}
        send={ignoreInput}
        t={t}
      />
    );
  }, [definition, snapshot, seconds, t]);
  const size = sizeOf(definition, snapshot);

  function togglePlaying(): void {
    if (time >= end) setTime(0);
    setStarted(!playing);
  }

  const save = (): void =>
    services.files.save(`${definition.rules.id}-replay.json`, JSON.stringify(replay.record));
  return (
    <Dialog
      title={t('replay.title')}
      className="cde-replay"
      onClose={onClose}
      actions={[
        { label: t('close'), onSelect: onClose },
        { label: t('replay.export'), onSelect: save },
      ]}
    >
      <div
        ref={inertWhen(true)}
        className="cde-game-view cde-replay-view cde-sunken cde-set-5"
        style={
          { '--cde-game-width': `${size.width}px`, '--cde-game-height': `${size.height}px` } as CSSProperties
        }
      >
        <div className="cde-fill">{picture}</div>
      </div>
      <Slider
        label={t('replay.position')}
        max={Math.ceil(end / SEEK_STEP) * SEEK_STEP}
        step={SEEK_STEP}
        value={time < end ? time : Math.ceil(end / SEEK_STEP) * SEEK_STEP}
        format={(value) => formatDuration(Math.min(value, end), t.language, 1)}
        onChange={(value) => setTime(Math.min(value, end))}
      />
      <div className="cde-row">
        <Button data-autofocus onClick={togglePlaying}>
          {t(playing ? 'replay.pause' : 'replay.play')}
        </Button>
        <OptionMenu
          label={t('replay.speed')}
          options={SPEEDS.map((factor) => ({ value: String(factor), label: t('replay.factor', { factor }) }))}
          value={String(speed)}
          onChange={(value) => setSpeed(Number(value))}
        />
      </div>
    </Dialog>
  );
}
