import type { Phrase } from '../../../engine/index.ts';
import { currentObjective, MISSIONS, PLAYER, rules } from '../domain/index.ts';
import { describeObjective } from './advice.ts';
import type { Key, Model, Moment } from './types.ts';

type Banner = NonNullable<Model['banner']>;
type Mission = 1 | 2 | 3 | 4 | 5;

/** The preset of the mission that a win has opened. */
export function nextMission({ state, options }: Moment): string | undefined {
  const goesOn = options.mode === 'mission' && options.mission < (options.levels?.length ?? MISSIONS);
  const preset = goesOn && state.winner === PLAYER ? `mission-${options.mission + 1}` : undefined;
  return preset && preset in rules.presets ? preset : undefined;
}

export function bannerFor(moment: Moment): Banner | undefined {
  switch (moment.scene) {
    case 'title':
      return briefing(moment);
    case 'over':
      return debriefing(moment);
    case 'paused': {
      const objective = moment.state.spectating ? undefined : currentObjective(moment.state);
      return { lines: objective ? [describeObjective(objective)] : [] };
    }
    default:
      return undefined;
  }
}

function plain(text: string): Phrase<Key> {
  return { key: 'text', values: { text } };
}

function briefing({ state, options }: Moment): Banner {
  const goals = state.objectives
    .slice(-1)
    .map((goal): Phrase<Key> => ({ key: 'briefing.goal', values: { goal: describeObjective(goal) } }));
  if (state.mission > 0) {
    const mission = state.mission as Mission;
    return {
      title: `preset.mission-${mission}`,
      lines: [`briefing.${mission}`, `hint.${mission}`, ...goals],
    };
  }
  if (options.mode === 'skirmish' && !options.levels) {
    return { title: `preset.skirmish-${options.strength}`, lines: ['briefing.skirmish', ...goals] };
  }
  return {
    title: state.title ? plain(state.title) : 'title',
    lines: [...state.briefing.map(plain), ...goals],
  };
}

function debriefing(moment: Moment): Banner {
  const { state } = moment;
  const { won, details } = rules.outcome(state)!;
  if (state.spectating) return { title: won ? 'end.blue' : 'end.red' };
  const tally: Phrase<Key> = {
    key: state.houses[PLAYER].hasBase ? 'end.tally' : 'end.losses',
    values: details,
  };
  if (!won) return { title: 'end.lost', lines: [tally], action: 'end.retry' };
  const story: Phrase<Key>[] = state.mission > 0 ? [`end.${state.mission as Mission}`] : [];
  return { title: 'end.won', lines: [...story, tally], action: nextMission(moment) ? 'end.next' : undefined };
}
