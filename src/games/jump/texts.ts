import de from '../../../locales/de/jump.json';
import en from '../../../locales/en/jump.json';
import es from '../../../locales/es/jump.json';
import fr from '../../../locales/fr/jump.json';
import it from '../../../locales/it/jump.json';
import { defineTexts } from '../../engine/index.ts';

export const texts = defineTexts('jump', { en, de, fr, es, it });
