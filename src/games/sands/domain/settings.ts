import type { LevelProblem } from '../../../engine/core/index.ts';
import { KINDS, type Kind } from './roster.ts';
import { STRENGTHS, type Goal, type Strength } from './state.ts';

/** What a map says in its comments. */
export interface Settings {
  title: string;
  briefing: string[];
  /** The player's, then the enemy's. */
  credits: [number, number];
  /** `null` leaves the enemy without a commander: it only defends itself. */
  computer: Strength | null;
  /** Seconds before the computer's first attack, where that differs from its habit. */
  peace: number | null;
  allowed: Kind[];
  /** Enemy buildings that the player knows of from the start. */
  revealed: Kind[];
  goals: Goal[];
}

const MAX_GOALS = 20;
const BUILDABLE = KINDS.filter((kind) => kind !== 'yard');

export function defaultSettings(): Settings {
  return {
    title: '',
    briefing: [],
    credits: [2000, 2000],
    computer: 'normal',
    peace: null,
    allowed: [...BUILDABLE],
    revealed: [],
    goals: [{ code: 'destroy', kind: null, amount: 0 }],
  };
}

/** Each takes the words of a value, and returns nothing if it cannot make sense of them. */
const READERS: Record<string, (value: string) => Partial<Settings> | undefined> = {
  credits(value) {
    const match = /^(\d{1,6})(?:,? (\d{1,6}))?$/.exec(value);
    // "1 000" and "1,000" are more likely one number than two.
    if (!match || /^0\d/.test(match[2] ?? '')) return undefined;
    return { credits: [Number(match[1]), Number(match[2] ?? match[1])] };
  },
  computer(value) {
    const computer = value === 'none' ? null : STRENGTHS.find((strength) => strength === value);
    return computer === undefined ? undefined : { computer };
  },
  peace: (value) => (/^\d{1,5}$/.test(value) ? { peace: Number(value) } : undefined),
  allow(value) {
    const allowed = value === 'none' ? [] : readKinds(value, BUILDABLE);
    return allowed && { allowed };
  },
  reveal(value) {
    const revealed = readKinds(value, KINDS);
    return revealed && { revealed };
  },
  goals(value) {
    const goals = value.split(/ ?, ?/).map(readGoal);
    return goals.length <= MAX_GOALS && goals.every((goal) => goal !== undefined) ? { goals } : undefined;
  },
};

/** A comment of the form `name: value` with a known name is a setting. The others are title and briefing. */
export function readSettings(text: string): { settings: Settings; problems: LevelProblem[] } {
  const settings = defaultSettings();
  const problems: LevelProblem[] = [];
  const prose: string[] = [];
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (!line.trimStart().startsWith(';')) return;
    const comment = line.trim().replace(/^;+\s*/, '');
    const [, word = '', value = ''] =
      /^(\w+) ?[:=] ?(.*)$/.exec(comment.toLowerCase().replace(/\s+/g, ' ')) ?? [];
    const name = Object.keys(READERS).find((known) => known === word || known === `${word}s`);
    if (!name) return void prose.push(comment);
    const read = READERS[name]!(value);
    if (read) Object.assign(settings, read);
    else
      problems.push({
        code: 'bad-setting',
        line: index + 1,
        column: 1,
        values: { name, value: value.slice(0, 60) },
      });
  });
  const [title = '', ...briefing] = prose;
  return { settings: { ...settings, title, briefing: briefing.filter(Boolean) }, problems };
}

function readKinds(value: string, known: readonly Kind[]): Kind[] | undefined {
  const words = value.split(/[ ,]+/);
  const kinds = known.filter((kind) => words.includes(kind));
  return kinds.length === new Set(words).size ? kinds : undefined;
}

function readGoal(text: string): Goal | undefined {
  const [, code, word, digits] = /^([a-z]+)(?: ([a-z]+))?(?: ([1-9]\d{0,5}))?$/.exec(text) ?? [];
  const kind = KINDS.find((each) => each === word) ?? null;
  const amount = Number(digits ?? 1);
  if (word && !kind) return undefined;
  if (code === 'build' && kind) return { code, kind, amount };
  if (code === 'destroy' && !digits) return { code, kind, amount: 0 };
  if (code === 'move' && !kind && !digits) return { code, kind, amount };
  const isCounted = code === 'harvest' || code === 'credits' || code === 'survive';
  return isCounted && digits && !kind ? { code, kind, amount } : undefined;
}
