import type { Reaction, RealtimePresenter } from '../../../engine/index.ts';
import { nextMission } from './banner.ts';
import { buildingInHand } from './building.ts';
import { followFighting } from './camera.ts';
import { all } from './change.ts';
import { GROUPS } from './controls.ts';
import { answer } from './events.ts';
import { askButton, clickButton, restOnButton, touchButton } from './hold.ts';
import { changeHeld, holdKeys, pressControl } from './keys.ts';
import { modelOf } from './panel.ts';
import { holdFinger, point, pointAtMinimap, scrollAtEdge, turnWheel } from './pointer.ts';
import { menusFor } from './settings.ts';
import type { Change, Input, Moment, SandsTypes } from './types.ts';

/** Between the player's own doings, the panel changes at most this often, in milliseconds. */
const REFRESH = 250;

function applied({ ui }: Moment, change: Change): Reaction<SandsTypes> {
  return { ui: { ...ui, ...change.ui }, effects: change.effects };
}

function changeFor(input: Input, moment: Moment): Change {
  switch (input.type) {
    case 'pointer':
      return point(moment, input);
    case 'wheel':
      return turnWheel(moment, input.dy);
    case 'minimap':
      return pointAtMinimap(moment, input);
    case 'panel':
      return { ui: { device: input.touch ? 'touch' : 'mouse' } };
    case 'held':
      return changeHeld(moment, input.held);
    case 'press':
      return pressControl(moment, input.control, input.shift);
    case 'button':
      return clickButton(moment, input.control, input.shift);
    case 'context':
      return askButton(moment, input.control);
    case 'finger':
      return touchButton(moment, input);
    case 'rested':
      return restOnButton(moment, input.id);
  }
}

export const presenter: RealtimePresenter<SandsTypes> = {
  createUi: ({ focus, spectating }) => ({
    clock: 0,
    refreshAt: 0,
    centre: focus,
    wheel: 0,
    following: spectating,
    device: 'mouse',
    held: new Set(),
    cursor: focus,
    stepAt: 0,
    mode: 'select',
    selected: [],
    groups: GROUPS.map(() => []),
    notices: [],
    heard: {},
  }),

  handle(input, moment) {
    if (moment.scene !== 'playing') return undefined;
    const onlyMoves = input.type === 'pointer' && input.phase === 'move';
    return applied(moment, all(changeFor(input, moment), onlyMoves ? {} : { ui: { refreshAt: 0 } }));
  },

  frame(elapsed, moment) {
    const { ui, settings } = moment;
    const refreshAt = ui.clock >= ui.refreshAt ? ui.clock + REFRESH : ui.refreshAt;
    const mode = ui.mode === 'place' && !buildingInHand(moment) ? 'select' : ui.mode;
    return applied(
      moment,
      all(
        { ui: { clock: ui.clock + elapsed, refreshAt, mode } },
        ui.following ? followFighting(moment, elapsed) : {},
        settings.edgeScrolling ? scrollAtEdge(moment, elapsed) : {},
        holdKeys(moment, elapsed),
        holdFinger(moment),
      ),
    );
  },

  react(event, moment) {
    const change = answer(moment, event);
    return change && applied(moment, change);
  },

  present(moment, previous) {
    const { scene, ui } = moment;
    const isFresh = previous && !previous.banner && scene === 'playing' && ui.clock < ui.refreshAt;
    return isFresh ? previous : modelOf(moment);
  },

  menus: ({ settings }) => menusFor(settings),
  speed: ({ speed }) => speed / 100,
  startsAtOnce: ({ mode }) => mode === 'battle',

  nextPreset: nextMission,
};
