import { useId, useLayoutEffect, useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import { clamp, type ViewProps } from '../../../engine/index.ts';
import { sizeOf } from '../domain/field.ts';
import type { MinesTypes } from '../presenter/types.ts';
import { BuriedMines } from './BuriedMines.tsx';
import { fieldEvents } from './fieldEvents.ts';
import { createNameOf, Row } from './Row.tsx';
import { useWindowOnField } from './useWindowOnField.ts';

/** The focus stays on the grid, which names the cell under the cursor as its active descendant. */
export function Minefield({ model, send, t }: ViewProps<MinesTypes>): ReactNode {
  const { signs, marks, odds, cursor, cursorMoves, showsCursor } = model;
  const { width, height } = sizeOf(signs);
  const idPrefix = `${useId()}-`;
  const nameOf = useMemo(() => createNameOf(t), [t]);
  const gridRef = useRef<HTMLDivElement>(null);
  const [{ cell, columns, rows, scrolls }, onScroll] = useWindowOnField(
    gridRef,
    { width, height },
    model.cellSize,
  );
  const [x, y] = [cursor % width, Math.floor(cursor / width)];

  // The field follows the keyboard and hints, but holds still under a pointer.
  const followed = useRef('');
  useLayoutEffect(() => {
    const occasion = `${cursorMoves} ${showsCursor && cursor} ${width} ${height} ${cell}`;
    if (!scrolls || occasion === followed.current) return;
    followed.current = occasion;
    const grid = gridRef.current!;
    const margin = cursorMoves === 0 ? Infinity : 2 * cell;
    grid.scrollLeft = scrolledTo((x + 0.5) * cell, grid.scrollLeft, grid.clientWidth, margin);
    grid.scrollTop = scrolledTo((y + 0.5) * cell, grid.scrollTop, grid.clientHeight, margin);
  });

  const isShown = x >= columns[0] && x < columns[1] && y >= rows[0] && y < rows[1];
  const sheet = {
    '--cde-mines-cell': `${cell}px`,
    width: width * cell,
    height: height * cell,
    paddingLeft: columns[0] * cell,
    paddingTop: rows[0] * cell,
  };
  return (
    <div className="cde-mines-room">
      <div
        ref={gridRef}
        className="cde-mines-field cde-scroll"
        role="grid"
        tabIndex={0}
        aria-label={t('field')}
        aria-colcount={width}
        aria-rowcount={height}
        aria-activedescendant={isShown ? idPrefix + cursor : undefined}
        onScroll={onScroll}
        {...fieldEvents(idPrefix, send)}
      >
        <div className="cde-mines-sheet" style={sheet as CSSProperties}>
          {signs.slice(...rows).map((row, index) => {
            const y = rows[0] + index;
            const shared = { idPrefix, y, from: columns[0], to: columns[1], nameOf };
            return <Row key={y} signs={row} marks={marks[y]!} odds={odds?.[y]} {...shared} />;
          })}
          {model.mood === 'lost' && <BuriedMines signs={signs} columns={columns} rows={rows} />}
          <div
            className="cde-mines-cursor"
            data-shown={showsCursor || undefined}
            style={{ translate: `${x * cell}px ${y * cell}px` }}
          />
        </div>
      </div>
    </div>
  );
}

/** The nearest offset that keeps a place a margin inside the window, or else in its middle. */
function scrolledTo(place: number, offset: number, room: number, margin: number): number {
  const gap = Math.min(margin, room / 2);
  return clamp(offset, place + gap - room, place - gap);
}
