import de from '../../locales/de/theme.json';
import en from '../../locales/en/theme.json';
import es from '../../locales/es/theme.json';
import fr from '../../locales/fr/theme.json';
import it from '../../locales/it/theme.json';
import { defineTexts } from '../i18n/index.ts';

export const themeTexts = defineTexts('theme', { en, de, fr, es, it });
