import type { GameDefinition } from '../definition.ts';
import type { NewGame } from '../presenter.ts';
import type { Preferences } from './preferences.ts';

export interface Setup {
  options: unknown;
  preset: string | undefined;
  /** Missing for a game that is not ranked. */
  table: string | undefined;
  chosen?: boolean;
}

/** Works out what a request for a new game is played with. */
export function resolveSetup(
  { rules, presenter }: GameDefinition,
  request: NewGame,
  { choice, settings }: Pick<Preferences, 'choice' | 'settings'>,
  levels: readonly string[] | undefined,
): Setup {
  if (request.options !== undefined && !request.keep) {
    return { options: request.options, preset: request.preset, table: request.table };
  }
  const configure = (options: unknown): unknown => presenter.configure?.(options, settings) ?? options;
  if (choice.options !== undefined) {
    return { options: configure(choice.options), preset: undefined, table: request.table };
  }
  const names = Object.keys(rules.presets);
  const preset = names.find((name) => name === choice.preset) ?? names[0]!;
  const options = configure(rules.presets[preset]);
  if (levels) return { options: { ...(options as object), levels }, preset, table: undefined };
  return {
    options,
    preset,
    table: request.table ?? (presenter.table ? presenter.table(preset, options) : preset),
  };
}
