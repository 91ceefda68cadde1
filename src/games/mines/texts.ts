import de from '../../../locales/de/mines.json';
import en from '../../../locales/en/mines.json';
import es from '../../../locales/es/mines.json';
import fr from '../../../locales/fr/mines.json';
import it from '../../../locales/it/mines.json';
import { defineTexts } from '../../engine/index.ts';

export const texts = defineTexts('mines', { en, de, fr, es, it });
