import type { GameDefinition } from '../definition.ts';
import type { Snapshot } from '../presenter.ts';
import type { Preferences } from './preferences.ts';
import type { Scene } from './scenes.ts';
import type { SessionCommand, SessionCommands } from './state.ts';

/** More presets than this move into a submenu. */
const MOST_INLINE_PRESETS = 6;
const VOLUMES = [25, 50, 75, 100];

/** What a turn-based or a real-time session adds to the menus. */
export interface PaceMenus {
  moves?: SessionCommands;
  records?: SessionCommands;
  options?: SessionCommands;
}

interface MenuSituation {
  /** The scene, leaving aside whatever holds the game still, such as the menu itself. */
  stage: Scene;
  preferences: Preferences;
  isLocked: (preset: string) => boolean;
  /** How many levels the host has given. */
  ownLevels: number | undefined;
  canExit: boolean;
}

export function openDialog(label: string, name: string): SessionCommand {
  return { label, effect: { type: 'dialog', name } };
}

/** The menu bar, with Help last. */
export function standardMenus(
  definition: GameDefinition,
  snapshot: Snapshot,
  situation: MenuSituation,
  pace: PaceMenus,
): SessionCommand[] {
  const { stage, preferences, canExit } = situation;
  const own = definition.presenter.menus?.(snapshot) ?? {};
  const pause: SessionCommand = {
    label: 'menu.pause',
    shortcut: 'P',
    checked: stage === 'paused',
    disabled: stage !== 'playing' && stage !== 'paused',
    effect: { type: stage === 'paused' ? 'resume' : 'pause' },
  };
  const game = sections(
    [{ label: 'menu.newGame', shortcut: 'F2', effect: { type: 'newGame' } }, pause],
    pace.moves,
    [...presetCommands(definition, snapshot.preset, situation), ...(own.game ?? [])],
    [
      openDialog('menu.scores', 'scores'),
      openDialog('menu.statistics', 'statistics'),
      ...(pace.records ?? []),
    ],
    canExit ? [{ label: 'menu.exit', effect: { type: 'exit' } }] : [],
  );
  const options = sections(own.options, pace.options, definition.sounds && soundCommands(preferences));
  const help = [
    { ...openDialog('menu.howToPlay', 'help'), shortcut: 'F1' },
    openDialog('menu.about', 'about'),
  ];
  return [
    { label: 'menu.game', entries: game },
    ...(own.own ?? []),
    ...(options.length > 0 ? [{ label: 'menu.options', entries: options }] : []),
    { label: 'menu.help', entries: help },
  ];
}

function presetCommands(
  { rules, locks = {} }: GameDefinition,
  preset: string | undefined,
  { isLocked, ownLevels }: MenuSituation,
): SessionCommands {
  // The locked presets are the levels from the second on. A host's own are all open, but may be fewer.
  const missing = Object.keys(locks).slice((ownLevels ?? Infinity) - 1);
  const offered = Object.keys(rules.presets).filter((name) => !missing.includes(name));
  const entries = offered.map((name): SessionCommand => ({
    label: `preset.${name}`,
    radio: true,
    checked: name === preset,
    disabled: !ownLevels && name !== preset && isLocked(name),
    effect: { type: 'newGame', preset: name },
  }));
  // A lone preset is no choice, but it is the way back from the player's own level.
  if (entries.length === 1 && preset) return [];
  return entries.length > MOST_INLINE_PRESETS ? [{ label: 'menu.presets', entries }] : entries;
}

function soundCommands({ muted, volume }: Preferences): SessionCommands {
  const volumes = VOLUMES.map((percent): SessionCommand => ({
    label: { key: 'percent', values: { percent } },
    radio: true,
    checked: volume === percent / 100,
    effect: { type: 'prefer', change: { volume: percent / 100, muted: false } },
  }));
  return [
    { label: 'menu.sound', checked: !muted, effect: { type: 'prefer', change: { muted: !muted } } },
    { label: 'menu.volume', entries: volumes },
  ];
}

function sections(...groups: (SessionCommands | undefined)[]): SessionCommands {
  return groups.flatMap((group) => (group?.length ? ['separator' as const, ...group] : [])).slice(1);
}
