import de from '../../../locales/de/jump-help.json';
import en from '../../../locales/en/jump-help.json';
import es from '../../../locales/es/jump-help.json';
import fr from '../../../locales/fr/jump-help.json';
import it from '../../../locales/it/jump-help.json';
import { defineTexts } from '../../engine/index.ts';

export const helpTexts = defineTexts('jump-help', { en, de, fr, es, it });
