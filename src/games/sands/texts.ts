import de from '../../../locales/de/sands.json';
import en from '../../../locales/en/sands.json';
import es from '../../../locales/es/sands.json';
import fr from '../../../locales/fr/sands.json';
import it from '../../../locales/it/sands.json';
import { defineTexts } from '../../engine/index.ts';

export const texts = defineTexts('sands', { en, de, fr, es, it });
