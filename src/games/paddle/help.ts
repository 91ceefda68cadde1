import de from '../../../locales/de/paddle-help.json';
import en from '../../../locales/en/paddle-help.json';
import es from '../../../locales/es/paddle-help.json';
import fr from '../../../locales/fr/paddle-help.json';
import it from '../../../locales/it/paddle-help.json';
import { defineTexts } from '../../engine/index.ts';

export const helpTexts = defineTexts('paddle-help', { en, de, fr, es, it });
