import de from '../locales/de/titles.json';
import en from '../locales/en/titles.json';
import es from '../locales/es/titles.json';
import fr from '../locales/fr/titles.json';
import it from '../locales/it/titles.json';
import { defineTexts } from './i18n/index.ts';

/** The games' names, which a desktop shows before it has loaded a game. */
export const titles = defineTexts('titles', { en, de, fr, es, it });
