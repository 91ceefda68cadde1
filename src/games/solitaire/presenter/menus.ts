import type { GameMenus } from '../../../engine/index.ts';
import { dailyDeal } from './deals.ts';
import { settingsSchema, type Settings } from './settings.ts';
import type { Snapshot, SolitaireTypes } from './types.ts';

const SETTINGS = Object.keys(settingsSchema.entries) as (keyof Settings)[];

export function menus(snapshot: Snapshot): GameMenus<SolitaireTypes> {
  const { scene, settings, moves } = snapshot;
  const disabled = scene !== 'playing';
  return {
    game: [
      'separator',
      { label: 'menu.dealNumber', effect: { type: 'dialog', name: 'dealNumber' } },
      { label: 'menu.daily', effect: dailyDeal(snapshot) },
    ],
    own: [
      {
        label: 'menu.advice',
        entries: [
          { label: 'menu.hint', shortcut: 'H', disabled, effect: { type: 'input', input: { type: 'hint' } } },
          {
            label: 'menu.check',
            shortcut: 'C',
            disabled,
            effect: { type: 'input', input: { type: 'check' } },
          },
          {
            label: 'menu.rewind',
            disabled: disabled || moves === 0,
            effect: { type: 'input', input: { type: 'rewind' } },
          },
        ],
      },
    ],
    options: SETTINGS.map((name) => ({
      label: `setting.${name}`,
      checked: settings[name],
      effect: { type: 'settings', change: { [name]: !settings[name] } },
    })),
  };
}
