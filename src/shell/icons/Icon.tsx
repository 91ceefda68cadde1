import { Fragment, useId, type ReactElement, type ReactNode } from 'react';
import { OUTLINE, type Layer } from './drawing.ts';

/** A square picture that says nothing to a screen reader: its label stands beside it. */
export function icon(size: number, ...layers: (Layer | Layer[])[]): ReactElement {
  return <Icon size={size} layers={layers.flat()} />;
}

function Icon({ size, layers }: { size: number; layers: Layer[] }): ReactNode {
  const id = useId();
  return (
    <svg className="cde-art" width={size} height={size} viewBox={`0 0 ${size} ${size}`} aria-hidden>
      {layers.map((layer, index) => (
        <Fragment key={index}>{paint(layer, `${id}-${index}`)}</Fragment>
      ))}
    </svg>
  );
}

function paint({ kind, color, path }: Layer, id: string): ReactNode {
  switch (kind) {
    case 'fill':
      return <path d={path} fill={color} />;
    case 'solid':
      return (
        <path
          d={path}
          fill={color}
          stroke={OUTLINE}
          strokeWidth={2}
          strokeMiterlimit={1.5}
          paintOrder="stroke"
        />
      );
    case 'line':
      return <path d={path} fill="none" stroke={color} strokeLinecap="square" transform="translate(.5 .5)" />;
    case 'dither':
      return (
        <>
          <pattern id={id} width={2} height={2} patternUnits="userSpaceOnUse">
            <path d="M0 0h1v2h1v-1h-2z" fill={color} />
          </pattern>
          <path d={path} fill={`url(#${id})`} />
        </>
      );
  }
}
