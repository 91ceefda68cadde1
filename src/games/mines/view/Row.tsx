import { memo, type ReactNode } from 'react';
import type { Translate } from '../../../engine/index.ts';
import { BLAST, COVERED, FLAG, QUESTION } from '../domain/field.ts';
import { NAMES, NO_MARK, PROVED_MINE, PROVED_SAFE, START, WRONG_FLAG } from '../presenter/signs.ts';
import type { Key } from '../presenter/types.ts';
import { flag, mine, provedMine, provedSafe, target, wrongFlag } from './art.tsx';

const PICTURES: Partial<Record<string, ReactNode>> = {
  [FLAG]: flag,
  [BLAST]: mine,
  [WRONG_FLAG]: wrongFlag,
  [START]: target,
  [PROVED_MINE]: provedMine,
  [PROVED_SAFE]: provedSafe,
};
const RAISED = COVERED + FLAG + QUESTION + START + WRONG_FLAG;

type NameOf = (sign: string, mark: string, chance: number | undefined) => string;

interface RowProps {
  /** A cell's id is this and its number. */
  idPrefix: string;
  y: number;
  /** The columns to show. */
  from: number;
  to: number;
  signs: string;
  marks: string;
  odds: number[] | undefined;
  nameOf: NameOf;
}

export const Row = memo(function Row({
  idPrefix,
  y,
  from,
  to,
  signs,
  marks,
  odds,
  nameOf,
}: RowProps): ReactNode {
  const cells = Array.from(signs.slice(from, to), (sign, index) => {
    const x = from + index;
    const chance = RAISED.includes(sign) ? odds?.[x] : undefined;
    const id = idPrefix + (y * signs.length + x);
    return <Cell key={x} id={id} x={x} sign={sign} mark={marks[x]!} chance={chance} nameOf={nameOf} />;
  });
  return (
    <div className="cde-mines-row" role="row" aria-rowindex={y + 1}>
      {cells}
    </div>
  );
});

interface CellProps {
  id: string;
  x: number;
  sign: string;
  mark: string;
  chance: number | undefined;
  nameOf: NameOf;
}

const Cell = memo(function Cell({ id, x, sign, mark, chance, nameOf }: CellProps): ReactNode {
  const picture = PICTURES[sign] ?? PICTURES[mark];
  return (
    <div
      id={id}
      className={RAISED.includes(sign) ? 'cde-mines-cell cde-mines-cover' : 'cde-mines-cell'}
      role="gridcell"
      aria-colindex={x + 1}
      aria-label={nameOf(sign, mark, chance)}
      data-sign={sign}
      data-mark={mark === NO_MARK ? undefined : mark}
    >
      {picture ?? (/[1-8?]/.test(sign) && sign)}
      {/* A flag that the odds bear out stays a flag. */}
      {chance !== undefined && !(sign === FLAG && chance === 100) && (
        <span className="cde-mines-chance" data-chance={chance}>
          {chance}
        </span>
      )}
    </div>
  );
});

/** Translates each kind of cell once, since a single click can open a thousand of them. */
export function createNameOf(t: Translate<Key>): NameOf {
  const names: Record<string, string> = {};
  const word = (of: string): string | undefined => NAMES[of] && t(NAMES[of]);
  return (sign, mark, percent) =>
    (names[sign + mark + percent] ??= [
      word(sign) ?? sign,
      word(mark),
      percent !== undefined && t('percent', { percent }),
    ]
      .filter(Boolean)
      .join(', '));
}
