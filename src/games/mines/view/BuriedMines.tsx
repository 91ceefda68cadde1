import type { ReactNode } from 'react';
import type { Point } from '../../../engine/index.ts';
import { BURIED_MINE, sizeOf, type Field } from '../domain/field.ts';
import { CELL, minesAt } from './art.tsx';
import type { Span } from './useWindowOnField.ts';

interface BuriedMinesProps {
  signs: Field;
  columns: Span;
  rows: Span;
}

/** The mines of a lost field as one picture over the cells: one for each would take several frames. */
export function BuriedMines({ signs, columns, rows }: BuriedMinesProps): ReactNode {
  const { width, height } = sizeOf(signs);
  const middles: Point[] = [];
  for (let y = rows[0]; y < rows[1]; y++) {
    for (let x = columns[0]; x < columns[1]; x++) {
      if (signs[y]![x] === BURIED_MINE) middles.push({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });
    }
  }
  return (
    <svg
      className="cde-mines-buried"
      viewBox={`0 0 ${width * CELL} ${height * CELL}`}
      width="100%"
      height="100%"
      aria-hidden
      strokeLinecap="round"
    >
      {minesAt(middles)}
    </svg>
  );
}
