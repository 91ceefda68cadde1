import { useShortcutName } from '../../../theme/index.ts';
import { useLoaded } from '../../view/useLoaded.ts';

type Layout = ReadonlyMap<string, string>;

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/** Only Chromium tells what is printed on the keys, and not in every frame. */
async function loadLayout(): Promise<Layout | undefined> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  return keyboard?.getLayoutMap().catch(() => undefined);
}

/** Names a physical key as the player's keyboard does: `KeyW` is Z on a French one. */
export function useKeyName(): (code: string) => string {
  const layout = useLoaded(loadLayout);
  const shortcutName = useShortcutName();
  return (code) => {
    const printed = code.startsWith('Digit') ? undefined : layout?.get(code)?.toUpperCase();
    return ARROWS[code] ?? printed ?? shortcutName(code.replace(/^(Key|Digit)|(?<=Shift)(Left|Right)/, ''));
  };
}
