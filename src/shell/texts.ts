import de from '../../locales/de/shell.json';
import en from '../../locales/en/shell.json';
import es from '../../locales/es/shell.json';
import fr from '../../locales/fr/shell.json';
import it from '../../locales/it/shell.json';
import { defineTexts } from '../i18n/index.ts';

export const shellTexts = defineTexts('shell', { en, de, fr, es, it });
