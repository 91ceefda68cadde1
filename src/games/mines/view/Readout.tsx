import type { ReactNode } from 'react';

/** Clockwise from the top, then the middle one. */
const SEGMENTS = ['M3 1h6', 'M11 3v5', 'M11 12v5', 'M3 19h6', 'M1 12v5', 'M1 3v5', 'M3 10h6'];
/** One bit a segment, for each digit; the minus sign has only the last. */
const DIGITS = [63, 6, 91, 79, 102, 109, 125, 7, 127, 111];
const MINUS = 64;
const PITCH = 16;

interface ReadoutProps {
  label: string;
  role: 'group' | 'timer';
  value: number;
}

/** A seven-segment display of three places, or more where they are needed. */
export function Readout({ label, role, value }: ReadoutProps): ReactNode {
  const text = value < 0 ? `-${String(-value).padStart(2, '0')}` : String(value).padStart(3, '0');
  const width = text.length * PITCH;
  return (
    <div className="cde-mines-readout cde-sunken" role={role} aria-label={label}>
      <span className="cde-spoken">{value}</span>
      <svg className="cde-mines-digits" width={width} height="24" viewBox={`-2 -2 ${width} 24`} aria-hidden>
        {text.split('').map((digit, place) => (
          <g key={place} transform={`translate(${place * PITCH})`}>
            {SEGMENTS.map((path, bit) => (
              <path key={bit} d={path} opacity={((DIGITS[Number(digit)] ?? MINUS) >> bit) & 1 || 0.14} />
            ))}
          </g>
        ))}
      </svg>
    </div>
  );
}
