import { memo, useEffect, useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Translate } from '../../../engine/index.ts';
import type { Key, PileId } from '../presenter/types.ts';
import { CardFace } from './art/CardFace.tsx';
import type { PlacedCard } from './layout.ts';
import { lift, shake } from './motion.ts';

interface PlayingCardProps extends PlacedCard {
  pile: PileId;
  /** How many cards lie beneath it. */
  height: number;
  /** The card shakes whenever this is a new object. */
  refusal: object | undefined;
  fourColours: boolean;
  t: Translate<Key>;
}

/** One element follows its card through the whole game, so that every change of place is a glide. */
export const PlayingCard = memo(function PlayingCard(props: PlayingCardProps): ReactNode {
  const { id, face, x, y, pile, height, delay, mark, movable, refusal, fourColours, t } = props;
  const ref = useRef<HTMLDivElement>(null);
  const lastPileRef = useRef(pile);

  useLayoutEffect(() => {
    if (lastPileRef.current !== pile) lift(ref.current!, delay);
    lastPileRef.current = pile;
  }, [pile, delay]);

  useEffect(() => {
    if (refusal) shake(ref.current!);
  }, [refusal]);

  const style = {
    transform: `translate(${x}px,${y}px)`,
    '--cde-height': height + 1,
    '--cde-delay': `${delay}ms`,
  };
  return (
    <div
      ref={ref}
      className="cde-solitaire-card"
      style={style as CSSProperties}
      data-id={id}
      data-card={face}
      data-pile={pile}
      data-mark={mark}
      data-movable={movable || undefined}
    >
      {face && <CardFace card={face} fourColours={fourColours} t={t} />}
    </div>
  );
});
