import type { Point } from '../../../engine/index.ts';
import { isBuildingKind, isInSight, PLAYER, type AlertCode, type Event } from '../domain/index.ts';
import { readyNotice } from './building.ts';
import { contains, viewOf } from './camera.ts';
import { all, notify, sound } from './change.ts';
import type { SoundName } from '../sounds.ts';
import type { Change, Sight } from './types.ts';

/** A battle's sounds of one kind keep this many milliseconds apart, or it would be a roar. */
const SOUND_GAP = 170;
const DANGERS: readonly AlertCode[] = [
  'base-attacked',
  'harvester-attacked',
  'vehicles-attacked',
  'burrower',
];

export function answer(sight: Sight, event: Event): Change | undefined {
  const { state, ui } = sight;
  switch (event.type) {
    case 'shot':
      return hear(sight, event, event.shot);
    case 'destroyed':
      return hear(sight, event, isBuildingKind(event.kind) ? 'collapse' : 'explosion');
    case 'swallowed':
      return hear(sight, event, 'swallowed');
    case 'produced':
      return event.house === PLAYER && !state.spectating ? sound('ready') : undefined;
    case 'ready':
      if (state.spectating) return undefined;
      return notify(ui, readyNotice(event.kind), 'ready');
    case 'objective':
      return notify(ui, 'notice.objective', 'objective');
    case 'alert':
      return all(
        notify(ui, `alert.${event.code}`, DANGERS.includes(event.code) ? 'alarm' : 'notice'),
        event.at ? { ui: { alarm: { at: event.at, time: ui.clock } } } : {},
      );
    default:
      return undefined;
  }
}

/** Only what is on the screen is heard. */
function hear(sight: Sight, at: Point, name: SoundName): Change | undefined {
  const { heard, clock } = sight.ui;
  if (clock - (heard[name] ?? -SOUND_GAP) < SOUND_GAP) return undefined;
  if (!contains(viewOf(sight), at, 2) || !isInSight(sight.state, at)) return undefined;
  return all({ ui: { heard: { ...heard, [name]: clock } } }, sound(name));
}
