import de from '../../../locales/de/diver.json';
import en from '../../../locales/en/diver.json';
import es from '../../../locales/es/diver.json';
import fr from '../../../locales/fr/diver.json';
import it from '../../../locales/it/diver.json';
import { defineTexts } from '../../engine/index.ts';

export const texts = defineTexts('diver', { en, de, fr, es, it });
