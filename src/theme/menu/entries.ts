export interface MenuItem {
  /** `&` marks the mnemonic. */
  label: string;
  /** Such as `F2` or `Ctrl+Z`. It works in a menu bar; a pop-up menu only shows it. */
  shortcut?: string;
  disabled?: boolean;
  /** Makes the item a toggle, or with `radio` one of several choices. */
  checked?: boolean;
  radio?: boolean;
  /** Makes the item open a submenu. */
  entries?: readonly MenuEntry[];
  onSelect?: () => void;
}

export type MenuEntry = MenuItem | 'separator';

export function itemsOf(entries: readonly MenuEntry[]): MenuItem[] {
  return entries.filter((entry) => entry !== 'separator');
}

/** Every item that can be chosen, those in submenus too. */
export function enabledLeaves(entries: readonly MenuEntry[]): MenuItem[] {
  return itemsOf(entries)
    .filter((item) => !item.disabled)
    .flatMap((item) => (item.entries ? enabledLeaves(item.entries) : [item]));
}
