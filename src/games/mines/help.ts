import de from '../../../locales/de/mines-help.json';
import en from '../../../locales/en/mines-help.json';
import es from '../../../locales/es/mines-help.json';
import fr from '../../../locales/fr/mines-help.json';
import it from '../../../locales/it/mines-help.json';
import { defineTexts } from '../../engine/index.ts';

export const helpTexts = defineTexts('mines-help', { en, de, fr, es, it });
