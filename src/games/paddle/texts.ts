import de from '../../../locales/de/paddle.json';
import en from '../../../locales/en/paddle.json';
import es from '../../../locales/es/paddle.json';
import fr from '../../../locales/fr/paddle.json';
import it from '../../../locales/it/paddle.json';
import { defineTexts } from '../../engine/index.ts';

export const texts = defineTexts('paddle', { en, de, fr, es, it });
