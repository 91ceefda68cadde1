import type { Size } from '../../engine/core/index.ts';
import type { App } from '../app.ts';

/** `large` has CDE's own measures. `phone` is one row of buttons as large as a finger needs. */
export type PanelSize = 'large' | 'medium' | 'small' | 'phone';

/** An app stands for its launcher. */
export type Cell = 'clock' | 'calendar' | 'apps' | 'windows' | 'tools' | App;

export function panelSizeFor({ width, height }: Size): PanelSize {
  // A desktop that is not laid out has no size.
  if (width === 0 || (width >= 1040 && height >= 560)) return 'large';
  if (width < 500 || height < 380) return 'phone';
  return width >= 740 ? 'medium' : 'small';
}

/** What stands left and right of the workspace switch. Every app is within reach at every size. */
export function cellsOf(size: PanelSize, apps: readonly App[], tools: readonly App[]): [Cell[], Cell[]] {
  const drawer: Cell[] = apps.length > 0 ? ['apps'] : [];
  if (size === 'phone') return [drawer, ['windows', 'tools']];
  if (size === 'small')
    return [
      ['clock', 'calendar', ...drawer],
      ['windows', 'tools'],
    ];
  return [
    ['clock', 'calendar', ...drawer, ...apps.slice(0, 2)],
    ['windows', ...tools],
  ];
}
