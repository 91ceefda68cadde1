import { memo, useDeferredValue, useId, type ReactNode } from 'react';
import { traceTile } from './tile.ts';
import { tiles } from './tiles.ts';

export type BackdropName = keyof typeof tiles;

export interface BackdropProps {
  /** Which of the built-in pictures. */
  name: BackdropName;
}

const traced = new Map<BackdropName, Map<number, string>>();

function pathsOf(name: BackdropName): Map<number, string> {
  if (!traced.has(name)) traced.set(name, traceTile(tiles[name]));
  return traced.get(name)!;
}

/** Fills its positioned parent with a repeating picture, in tones of the colour set that it stands in. */
export const Backdrop = memo(function Backdrop(props: BackdropProps): ReactNode {
  // Tracing a new picture takes longer than all the rest of switching the workspace.
  const name = useDeferredValue(props.name);
  const id = useId();
  const tile = tiles[name];
  return (
    <svg className="cde-backdrop" data-backdrop={name} aria-hidden>
      <pattern id={id} width={tile.width} height={tile.height} patternUnits="userSpaceOnUse">
        {[...pathsOf(name)].map(([tone, path]) => (
          <path key={tone} className="cde-tone" data-tone={tone} d={path} />
        ))}
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
});
