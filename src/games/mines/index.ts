import { defineGame, type GameComponent, type ScoreColumn } from '../../engine/index.ts';
import { rules } from './domain/game.ts';
import { presenter } from './presenter/index.ts';
import { paceOf, windowSize } from './presenter/model.ts';
import { settingsSchema } from './presenter/settings.ts';
import type { Key, MinesTypes } from './presenter/types.ts';
import { sounds } from './sounds.ts';
import { texts } from './texts.ts';
import { MinesView } from './view/MinesView.tsx';

const presets = Object.keys(rules.presets);

const columns: ScoreColumn<Key>[] = [
  { label: 'column.bbbv', value: ({ score }) => score },
  { label: 'column.pace', value: ({ score, time }) => paceOf(score, time) },
  { label: 'column.clicks', value: ({ details }) => details?.clicks },
  {
    label: 'column.efficiency',
    value: ({ details }) => ({
      key: 'percent',
      values: { percent: Math.round(100 * (details?.efficiency ?? 0)) },
    }),
  },
  {
    label: 'column.noFlags',
    value: ({ details }) => (details?.flags === 0 ? { key: 'text', values: { text: '✓' } } : undefined),
  },
];

/** Minesweeper on boards that logic alone can clear. */
export const Mines: GameComponent = defineGame<MinesTypes>({
  rules,
  presenter,
  texts,
  help: async () => (await import('./help.ts')).helpTexts,
  View: MinesView,
  size: windowSize,
  undoMenu: true,
  replayUi: (ui, { cell }) => ({ ...ui, cursor: cell, inReplay: true }),
  settings: settingsSchema,
  scores: {
    ranking: 'fastest',
    tables: [...presets, 'daily', ...presets.map((preset) => `${preset}-classic`)],
    columns,
  },
  sounds,
  dialogs: {
    custom: async () => (await import('./dialogs/CustomDialog.tsx')).CustomDialog,
    share: async () => (await import('./dialogs/ShareDialog.tsx')).ShareDialog,
    open: async () => (await import('./dialogs/OpenBoardDialog.tsx')).OpenBoardDialog,
    link: async () => (await import('./dialogs/LinkDialog.tsx')).LinkDialog,
    refused: async () => (await import('./dialogs/RefusedDialog.tsx')).RefusedDialog,
  },
  files: {
    accept: '.mbf',
    maxBytes: 1_000_000,
    read: async ({ bytes }) => (await import('./presenter/imports.ts')).importFile(bytes),
  },
});
