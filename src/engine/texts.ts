import de from '../../locales/de/engine.json';
import en from '../../locales/en/engine.json';
import es from '../../locales/es/engine.json';
import fr from '../../locales/fr/engine.json';
import it from '../../locales/it/engine.json';
import { defineTexts } from '../i18n/index.ts';

export const engineTexts = defineTexts('engine', { en, de, fr, es, it });
