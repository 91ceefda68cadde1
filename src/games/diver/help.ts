import de from '../../../locales/de/diver-help.json';
import en from '../../../locales/en/diver-help.json';
import es from '../../../locales/es/diver-help.json';
import fr from '../../../locales/fr/diver-help.json';
import it from '../../../locales/it/diver-help.json';
import { defineTexts } from '../../engine/index.ts';

export const helpTexts = defineTexts('diver-help', { en, de, fr, es, it });
