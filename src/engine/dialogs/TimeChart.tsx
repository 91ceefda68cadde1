import type { ReactNode } from 'react';
import { formatDuration, type Translate } from '../../i18n/index.ts';

const MOST_BARS = 50;
const [WIDTH, HEIGHT, LEFT, TOP] = [300, 110, 44, 8];

/** The latest winning times as bars, oldest first, with the best one marked. */
export function TimeChart({ times, t }: { times: readonly number[]; t: Translate }): ReactNode {
  const shown = times.slice(-MOST_BARS);
  const ceiling = Math.max(1, Math.ceil(Math.max(...shown) / 2000)) * 2000;
  const best = shown.lastIndexOf(Math.min(...shown));
  const pitch = Math.min(20, (WIDTH - LEFT - 4) / shown.length);
  const yOf = (time: number): number => TOP + (HEIGHT - 2 * TOP) * (1 - time / ceiling);
  const caption = t('statistics.chart', { count: shown.length });
  return (
    <figure className="cde-chart">
      <svg
        className="cde-chart-plot cde-sunken cde-set-4"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={caption}
      >
        {[0, ceiling / 2, ceiling].map((time) => (
          <g key={time}>
            <path className="cde-chart-line" d={`M${LEFT} ${yOf(time)}H${WIDTH - 4}`} />
            <text className="cde-chart-label" x={LEFT - 5} y={yOf(time) + 4}>
              {formatDuration(time, t.language)}
            </text>
          </g>
        ))}
        {shown.map((time, index) => (
          <rect
            key={index}
            className={index === best ? 'cde-chart-best' : 'cde-chart-bar'}
            x={LEFT + (index + 0.15) * pitch}
            y={yOf(time)}
            width={0.7 * pitch}
            height={yOf(0) - yOf(time)}
          >
            <title>{formatDuration(time, t.language, 3)}</title>
          </rect>
        ))}
      </svg>
      <figcaption aria-hidden>{caption}</figcaption>
    </figure>
  );
}
