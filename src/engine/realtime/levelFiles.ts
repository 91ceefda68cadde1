import { LevelError, type LevelProblem } from '../core/index.ts';
import { MAX_LEVEL_BYTES, MAX_LEVELS } from '../core/level.ts';
import type { FileReading } from '../definition.ts';
import type { Effect } from '../presenter.ts';
import type { RealtimeGameDefinition } from './definition.ts';

export interface LevelRefusal {
  /** The file's name, or the level's place in the `levels` prop. */
  name: string;
  problems: readonly LevelProblem[];
}

/** The dialog that lists what is wrong with a level, if anything is. */
function refuseLevel(definition: RealtimeGameDefinition, text: string, name: string): Effect | undefined {
  try {
    definition.parseLevel?.(text);
    return undefined;
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return showRefusal({ name, problems: error.problems });
  }
}

/** The same for the `levels` prop. */
export function refuseLevels(
  definition: RealtimeGameDefinition,
  levels: readonly string[],
): Effect | undefined {
  if (levels.length > MAX_LEVELS) {
    return showRefusal({
      name: 'levels',
      problems: [{ code: 'too-many-levels', values: { max: MAX_LEVELS } }],
    });
  }
  return levels.map((text, index) => refuseLevel(definition, text, `levels[${index}]`)).find(Boolean);
}

function showRefusal(data: LevelRefusal): Effect {
  return { type: 'dialog', name: 'levelProblems', data };
}

export function levelFiles(definition: RealtimeGameDefinition): FileReading {
  return {
    accept: '.txt,text/plain',
    maxBytes: MAX_LEVEL_BYTES,
    read({ name, bytes }) {
      const text = new TextDecoder().decode(bytes);
      const options = { ...(Object.values(definition.rules.presets)[0] as object), levels: [text] };
      return [refuseLevel(definition, text, name) ?? { type: 'newGame', options, keep: true }];
    },
  };
}
