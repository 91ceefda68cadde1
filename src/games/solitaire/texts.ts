import de from '../../../locales/de/solitaire.json';
import en from '../../../locales/en/solitaire.json';
import es from '../../../locales/es/solitaire.json';
import fr from '../../../locales/fr/solitaire.json';
import it from '../../../locales/it/solitaire.json';
import { defineTexts } from '../../engine/index.ts';

export const texts = defineTexts('solitaire', { en, de, fr, es, it });
