/** CDE's own Alt+Tab, Alt+Space and Alt+F4 never reach a web page, so the desktop uses free function keys. */
export const SHORTCUTS = {
  windowMenu: 'F4',
  workspaceMenu: 'Shift+F4',
  nextWindow: 'F8',
  previousWindow: 'Shift+F8',
  frontPanel: 'F9',
} as const;
