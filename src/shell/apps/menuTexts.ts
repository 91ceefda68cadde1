import de from '../../../locales/de/app-menus.json';
import en from '../../../locales/en/app-menus.json';
import es from '../../../locales/es/app-menus.json';
import fr from '../../../locales/fr/app-menus.json';
import it from '../../../locales/it/app-menus.json';
import { defineTexts } from '../../i18n/index.ts';

export const menuTexts = defineTexts('app-menus', { en, de, fr, es, it });
