import type { Message } from '../../i18n/index.ts';

/**
 * The lines with which a banner introduces a level. A built-in level has the texts `stage.<number>.title`
 * and `stage.<number>.hint`; the player's `own` level is shown in its own words.
 */
export function levelCaption<Key extends string>(
  number: number,
  own: { title: string; hint: string } | undefined,
): Message<Key>[] {
  const title = own?.title ?? { key: `stage.${number}.title` };
  const heading = { key: 'scene.level', values: { number, title } };
  const hint = own ? { key: 'text', values: { text: own.hint } } : { key: `stage.${number}.hint` };
  return [...(title ? [heading] : []), ...(own?.hint === '' ? [] : [hint])] as Message<Key>[];
}
