import * as v from 'valibot';
import type { GameMenus, Schema } from '../../../engine/index.ts';
import type { SandsTypes } from './types.ts';

const SPEEDS = [50, 75, 100, 150, 200, 300];

export interface Settings {
  /** In percent. */
  speed: number;
  edgeScrolling: boolean;
}

export const settingsSchema: Schema<Settings> = v.object({
  speed: v.optional(v.picklist(SPEEDS), 100),
  edgeScrolling: v.optional(v.boolean(), true),
});

export function menusFor({ speed, edgeScrolling }: Settings): GameMenus<SandsTypes> {
  return {
    options: [
      {
        label: 'menu.speed',
        entries: SPEEDS.map((percent) => ({
          label: { key: 'percent', values: { percent } },
          radio: true,
          checked: percent === speed,
          effect: { type: 'settings', change: { speed: percent } },
        })),
      },
      {
        label: 'menu.edgeScrolling',
        checked: edgeScrolling,
        effect: { type: 'settings', change: { edgeScrolling: !edgeScrolling } },
      },
    ],
  };
}
