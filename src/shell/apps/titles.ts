import de from '../../../locales/de/apps.json';
import en from '../../../locales/en/apps.json';
import es from '../../../locales/es/apps.json';
import fr from '../../../locales/fr/apps.json';
import it from '../../../locales/it/apps.json';
import { defineTexts } from '../../i18n/index.ts';

export const appTitles = defineTexts('apps', { en, de, fr, es, it });
