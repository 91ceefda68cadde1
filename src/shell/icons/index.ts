export {
  applicationManagerIcon,
  defaultIcon,
  helpIcon,
  scoresIcon,
  styleManagerIcon,
  windowsIcon,
} from './apps.ts';
export { gamesIcon } from './folders.ts';
export { calendarPage, clockFace, exitIcon, lockIcon } from './panel.ts';
