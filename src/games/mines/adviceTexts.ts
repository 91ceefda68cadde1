import de from '../../../locales/de/mines-advice.json';
import en from '../../../locales/en/mines-advice.json';
import es from '../../../locales/es/mines-advice.json';
import fr from '../../../locales/fr/mines-advice.json';
import it from '../../../locales/it/mines-advice.json';
import { defineTexts } from '../../engine/index.ts';

export const adviceTexts = defineTexts('mines-advice', { en, de, fr, es, it });
