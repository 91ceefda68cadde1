import {
  memo,
  useEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { Size, ViewProps } from '../../../engine/index.ts';
import type { SolitaireTypes } from '../presenter/types.ts';
import { Celebration } from './Celebration.tsx';
import { inputOf } from './keys.ts';
import { layOut } from './layout.ts';
import { Pile } from './Pile.tsx';
import { PlayingCard } from './PlayingCard.tsx';
import { usePointer } from './usePointer.ts';

interface TableProps extends Pick<ViewProps<SolitaireTypes>, 'model' | 'send' | 't'> {
  room: Size;
}

export const Table = memo(function Table({ model, room, send, t }: TableProps): ReactNode {
  const { piles, cursor, refusal, phase, fourColours } = model;
  const ref = useRef<HTMLDivElement>(null);
  const layout = useMemo(() => layOut(piles, room), [piles, room]);
  const onPointerDown = usePointer(layout, send);

  function focusCursor(): void {
    ref.current!.querySelector<HTMLElement>('[tabindex="0"]')!.focus({ preventScroll: true });
  }

  useEffect(() => {
    if (ref.current!.contains(document.activeElement)) focusCursor();
  }, [cursor.pile]);

  function onKeyDown(event: KeyboardEvent): void {
    const input = inputOf(event);
    if (!input || (input.type === 'cancel' && !model.cancellable)) return;
    event.preventDefault();
    ref.current!.removeAttribute('data-pointing');
    send(input);
  }

  const stock = layout.piles.find(({ id }) => id === 'stock')!;
  const style = {
    '--cde-card-width': `${layout.card.width}px`,
    '--cde-card-height': `${layout.card.height}px`,
    '--cde-stock': `translate(${stock.x}px,${stock.y}px)`,
  };
  // In the order of the deal, so that React never moves an element and the page's order gives nothing away.
  const cards = layout.piles
    .flatMap(({ id: pile, cards }) => cards.map((card, height) => ({ ...card, pile, height })))
    .sort((a, b) => a.id - b.id);

  return (
    <div
      ref={ref}
      className="cde-solitaire-table"
      style={style as CSSProperties}
      role="application"
      aria-label={t('cardTable')}
      data-phase={phase}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onMouseDown={(event) => {
        // The keyboard comes along, but its frame stays out of sight until a key is pressed.
        event.preventDefault();
        event.currentTarget.toggleAttribute('data-pointing', true);
        focusCursor();
      }}
    >
      {layout.piles.map((pile) => (
        <Pile key={pile.id} pile={pile} card={layout.card} cursor={cursor} send={send} t={t} />
      ))}
      <div key={model.deck} className="cde-solitaire-deck" aria-hidden>
        {cards.map((card) => (
          <PlayingCard
            key={card.id}
            {...card}
            refusal={refusal?.card === card.face ? refusal : undefined}
            fourColours={fourColours}
            t={t}
          />
        ))}
      </div>
      {phase === 'celebrating' && (
        <Celebration
          layout={layout}
          fourColours={fourColours}
          t={t}
          onStop={() => send({ type: 'cancel' })}
        />
      )}
    </div>
  );
});
