import { memo, type ReactNode } from 'react';
import type { Translate } from '../../../../engine/index.ts';
import type { Card } from '../../domain/cards.ts';
import type { Key } from '../../presenter/types.ts';
import { FACE_BOX, faceOf, INDEX } from './face.ts';
import { USUAL_STROKE } from './shape.ts';

interface CardFaceProps {
  card: Card;
  fourColours: boolean;
  t: Translate<Key>;
}

export const CardFace = memo(function CardFace({ card, fourColours, t }: CardFaceProps): ReactNode {
  const { ink, index, shapes } = faceOf(card, fourColours, t);
  return (
    <svg
      className="cde-solitaire-face"
      viewBox={Object.values(FACE_BOX).join(' ')}
      strokeWidth={USUAL_STROKE}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <text
        x={INDEX.x}
        y={INDEX.y}
        fill={ink}
        fontSize={INDEX.size}
        fontWeight="bold"
        textLength={index.length > 1 ? INDEX.widest : undefined}
      >
        {index}
      </text>
      {shapes.map(({ path, at, ...paint }, layer) => (
        <path
          key={layer}
          d={path}
          transform={at && `matrix(${at[2]} 0 0 ${at[3]} ${at[0]} ${at[1]})`}
          {...paint}
        />
      ))}
    </svg>
  );
});
