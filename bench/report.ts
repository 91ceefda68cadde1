/** One line of the benchmark's table. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The target, where there is one. */
  atMost?: number;
  atLeast?: number;
  /** Missing the target fails the run. Only for figures that are the same on every machine. */
  binding?: boolean;
}

/** Each `*.bench.ts` file exports one of these as its default. */
export type Benchmark = () => Figure[] | Promise<Figure[]>;

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]!;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function meetsTarget({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

export function formatFigure(figure: Figure): string {
  const { name, value, unit, atMost, atLeast } = figure;
  const target = atMost === undefined ? (atLeast === undefined ? '' : `≥ ${atLeast}`) : `≤ ${atMost}`;
  const verdict = target && `${target} ${meetsTarget(figure) ? 'met' : 'MISSED'}`;
  return `  ${name.padEnd(72)} ${String(Number(value.toPrecision(4))).padStart(9)} ${unit.padEnd(8)} ${verdict}`;
}
