import { useRef, type MouseEvent, type ReactNode } from 'react';
import { formatDuration, type ViewProps } from '../../../engine/index.ts';
import { Button, classes } from '../../../theme/index.ts';
import type { SolitaireTypes, Text } from '../presenter/types.ts';
import { Table } from './Table.tsx';
import { useRoom } from './useRoom.ts';

export function SolitaireView({ model, seconds, send, t }: ViewProps<SolitaireTypes>): ReactNode {
  const feltRef = useRef<HTMLDivElement>(null);
  const room = useRoom(feltRef);
  const { note, score, deal } = model;

  /** Play goes on at the table, and the button may be about to vanish. */
  function press(event: MouseEvent, type: 'undo' | 'hint' | 'rewind' | 'newGame'): void {
    const isKept = event.detail === 0 && (type === 'undo' || type === 'hint');
    if (!isKept)
      feltRef
        .current!.querySelector<HTMLElement>('[role=button][tabindex="0"]')!
        .focus({ preventScroll: true });
    send({ type });
  }

  const figure = (label: Text, value: string): ReactNode => (
    <span className="cde-solitaire-figure">
      {t(label)} <b className="cde-strong">{value}</b>
    </span>
  );

  return (
    <div className="cde-fill cde-solitaire-view">
      <div ref={feltRef} className="cde-solitaire-felt">
        {room && <Table model={model} room={room} send={send} t={t} />}
        {note && (
          <div
            key={t(note.text)}
            className={classes(
              'cde-solitaire-note cde-set-6',
              note.final ? 'cde-banner-plate' : 'cde-raised cde-row',
            )}
          >
            <p className={note.final ? 'cde-banner-title' : 'cde-text'}>{t(note.text)}</p>
            {note.remark && <p className="cde-text">{t(note.remark)}</p>}
            {note.offer && (
              <Button onClick={(event) => press(event, note.offer!)}>{t(`button.${note.offer}`)}</Button>
            )}
          </div>
        )}
      </div>
      <div className="cde-solitaire-status cde-raised cde-set-5">
        <Button disabled={!model.canUndo} onClick={(event) => press(event, 'undo')}>
          {t('button.undo')}
        </Button>
        <Button disabled={!model.canAdvise} onClick={(event) => press(event, 'hint')}>
          {t('button.hint')}
        </Button>
        <div className="cde-solitaire-figures">
          {figure(deal.label, deal.number)}
          {score !== undefined && figure('status.points', score.toLocaleString(t.language))}
          {figure('status.moves', model.moves.toLocaleString(t.language))}
          {model.showTimer && figure('status.clock', formatDuration(seconds * 1000, t.language))}
        </div>
      </div>
    </div>
  );
}
