import { useEffect, useRef, type ReactNode } from 'react';
import type { Translate } from '../../../engine/index.ts';
import type { Key } from '../presenter/types.ts';
import { faceOf } from './art/face.ts';
import { bounce } from './bounce.ts';
import type { Layout } from './layout.ts';
import { wantsMotion } from './motion.ts';

interface CelebrationProps {
  layout: Layout;
  fourColours: boolean;
  t: Translate<Key>;
  onStop: () => void;
}

export function Celebration({ layout, fourColours, t, onStop }: CelebrationProps): ReactNode {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!wantsMotion()) return undefined;
    return bounce(canvasRef.current!, layout, (card) => faceOf(card, fourColours, t));
  }, [layout, fourColours, t]);
  return <canvas ref={canvasRef} className="cde-solitaire-bounce" aria-hidden onPointerDown={onStop} />;
}
