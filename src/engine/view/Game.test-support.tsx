import type { ReactNode } from 'react';
import type { GameComponent } from './createComponent.tsx';
import type { GameProps } from './props.ts';

// Storybook makes its props tables from the source of plain components, and a game is made by a call.

interface AnyGameProps extends GameProps {
  game: GameComponent;
}

/** A game needs no props and no provider. Its `ref` has `newGame`, `pause` and `resume`. */
export function Game({ game: Component, ...props }: AnyGameProps): ReactNode {
  return <Component {...props} />;
}
