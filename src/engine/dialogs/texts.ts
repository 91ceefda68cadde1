import de from '../../../locales/de/dialogs.json';
import en from '../../../locales/en/dialogs.json';
import es from '../../../locales/es/dialogs.json';
import fr from '../../../locales/fr/dialogs.json';
import it from '../../../locales/it/dialogs.json';
import { defineTexts } from '../../i18n/index.ts';

export const dialogTexts = defineTexts('dialogs', { en, de, fr, es, it });
