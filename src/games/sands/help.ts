import de from '../../../locales/de/sands-help.json';
import en from '../../../locales/en/sands-help.json';
import es from '../../../locales/es/sands-help.json';
import fr from '../../../locales/fr/sands-help.json';
import it from '../../../locales/it/sands-help.json';
import { defineTexts } from '../../engine/index.ts';

export const helpTexts = defineTexts('sands-help', { en, de, fr, es, it });
