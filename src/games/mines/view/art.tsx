import type { ReactNode } from 'react';
import type { Point } from '../../../engine/index.ts';
import type { Mood } from '../presenter/types.ts';

const INK = '#1b1b24';
const RED = '#d8281c';

/** All pictures are drawn in a square of 24. */
function Icon({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className="cde-mines-icon" viewBox="0 0 24 24" aria-hidden fill="none" strokeLinecap="round">
      {children}
    </svg>
  );
}

/** Drawn by the stylesheet in one element, since a won field has hundreds of flags. */
export const flag = <span className="cde-mines-icon cde-mines-flag" />;

/** A cell in the units of a picture, which takes up 84% of it. See `mines.css`. */
export const CELL = 24 / 0.84;

/** Any number of mines in three elements, each given by its middle. */
export function minesAt(middles: Point[]): ReactNode {
  const each = (shape: string): string => middles.map(({ x, y }) => `M${x} ${y}${shape}`).join('');
  return (
    <>
      <path d={each('m0-9v18m-9-9h18m-15-6l12 12m0-12l-12 12')} stroke="currentColor" strokeWidth="2" />
      <path d={each('m-6.5 0a1 1 0 0 0 13 0a1 1 0 0 0-13 0')} fill={INK} stroke="currentColor" />
      <path d={each('m-3.9-2.2a1 1 0 0 0 3.4 0a1 1 0 0 0-3.4 0')} fill="#fff" />
    </>
  );
}

const oneMine = minesAt([{ x: 12, y: 12 }]);

export const mine = <Icon>{oneMine}</Icon>;

export const wrongFlag = (
  <>
    {flag}
    <Icon>
      <path d="M5 5l14 14M19 5L5 19" stroke={RED} strokeWidth="3" />
    </Icon>
  </>
);

export const provedMine = (
  <Icon>
    <g opacity=".45">{oneMine}</g>
  </Icon>
);

export const provedSafe = (
  <Icon>
    <path d="M7 12.5l3.5 4L17 8" stroke="#14602a" strokeWidth="2.4" />
  </Icon>
);

export const target = (
  <Icon>
    <circle cx="12" cy="12" r="7" stroke="currentColor" strokeWidth="2" />
    <circle cx="12" cy="12" r="3" fill="currentColor" />
  </Icon>
);

export const bulb = (
  <Icon>
    <g stroke="currentColor" strokeWidth="1.4">
      <path d="M9 16c0-3-3-3-3-7a6 6 0 0 1 12 0c0 4-3 4-3 7z" fill="#ffd83d" />
      <path d="M9.5 18.5h5M10.5 21h3" />
    </g>
  </Icon>
);

const EYES = 'M8.5 9v1.5M15.5 9v1.5';

const FEATURES: Record<Mood, ReactNode> = {
  smiling: <path d={`${EYES}M7.5 14.5q4.5 5 9 0`} />,
  surprised: <path d="M8.5 8v2M15.5 8v2M12 13.5a2 2.5 0 1 0 .01 0" />,
  won: (
    <>
      <path d="M3 9h18M5.5 9q0 3.5 2.5 3.5T10.5 9zm8 0q0 3.5 2.5 3.5T18.5 9z" fill={INK} />
      <path d="M8 16q5 3 8.5-1" />
    </>
  ),
  lost: <path d="M7 8l3 3m0-3l-3 3m7-3l3 3m0-3l-3 3M8 17q4-4 8 0" />,
};

export function Face({ mood }: { mood: Mood }): ReactNode {
  return (
    <Icon>
      <circle cx="12" cy="12" r="10.5" fill="#f0ae1b" stroke={INK} />
      <circle cx="11.3" cy="11.3" r="9" fill="#ffd83d" />
      <g stroke={INK} strokeWidth="1.6">
        {FEATURES[mood]}
      </g>
    </Icon>
  );
}
