import de from '../../../locales/de/solitaire-help.json';
import en from '../../../locales/en/solitaire-help.json';
import es from '../../../locales/es/solitaire-help.json';
import fr from '../../../locales/fr/solitaire-help.json';
import it from '../../../locales/it/solitaire-help.json';
import { defineTexts } from '../../engine/index.ts';

export const helpTexts = defineTexts('solitaire-help', { en, de, fr, es, it });
