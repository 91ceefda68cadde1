import type { Command, GameMenus, Snapshot } from '../../../engine/index.ts';
import { dailyOptions } from '../domain/daily.ts';
import { canAdvise, isDaily } from './model.ts';
import type { Settings } from './settings.ts';
import type { MinesTypes } from './types.ts';

export function menus(snapshot: Snapshot<MinesTypes>): GameMenus<MinesTypes> {
  const { state, options, preset, settings, ui, today } = snapshot;
  const disabled = !canAdvise(snapshot);
  const toggle = (name: keyof Settings): Command<MinesTypes> => ({
    label: `menu.${name}`,
    checked: settings[name],
    effect: { type: 'settings', change: { [name]: !settings[name] } },
  });
  return {
    game: [
      {
        label: 'menu.custom',
        radio: true,
        checked: preset === undefined && options.start === undefined,
        effect: { type: 'dialog', name: 'custom' },
      },
      {
        label: 'menu.daily',
        radio: true,
        checked: isDaily(snapshot),
        effect: { type: 'newGame', options: dailyOptions(today), seed: today, table: 'daily' },
      },
    ],
    own: [
      {
        label: 'menu.board',
        entries: [
          { label: 'menu.hint', shortcut: 'H', disabled, effect: { type: 'input', input: { type: 'hint' } } },
          {
            label: 'menu.odds',
            shortcut: 'O',
            disabled,
            checked: ui.showsOdds,
            effect: { type: 'input', input: { type: 'odds' } },
          },
          'separator',
          { label: 'menu.share', disabled: !state.board, effect: { type: 'dialog', name: 'share' } },
          { label: 'menu.open', effect: { type: 'dialog', name: 'open' } },
        ],
      },
    ],
    options: [toggle('fair'), toggle('questionMarks'), { ...toggle('flagMode'), shortcut: 'M' }],
  };
}
