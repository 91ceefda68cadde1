import { same, type Message, type Phrase } from '../../../engine/index.ts';
import type { Action, Kind } from '../domain/index.ts';
import type { SoundName } from '../sounds.ts';
import type { Change, Key, Ui } from './types.ts';

const MOST_NOTICES = 3;

/** Later changes win. */
export function all(...changes: Change[]): Change {
  return {
    ui: Object.assign({}, ...changes.map(({ ui }) => ui)) as Partial<Ui>,
    effects: changes.flatMap(({ effects = [] }) => effects),
  };
}

export function sound(name: SoundName): Change {
  return { effects: [{ type: 'sound', name }] };
}

export function say(text: Phrase<Key>): Change {
  return { effects: [{ type: 'say', text }] };
}

/** Without a sound. */
export function perform(action: Action): Change {
  return { effects: [{ type: 'act', action }] };
}

export function act(action: Action, name: SoundName = 'order'): Change {
  return all(perform(action), sound(name));
}

/** Shows, speaks and sounds a message. */
export function notify(ui: Ui, text: Phrase<Key>, name: SoundName): Change {
  const others = ui.notices.filter((notice) => !same(notice.text, text));
  const notices = [...others, { text, urgent: name === 'alarm', time: ui.clock }].slice(-MOST_NOTICES);
  return all({ ui: { notices, refreshAt: 0 } }, say(text), sound(name));
}

/** The name of whatever can be built is also the name of its key. */
export function nameOf(kind: Kind): Message<Key> {
  return { key: kind === 'yard' ? 'kind.yard' : `control.${kind}` };
}
