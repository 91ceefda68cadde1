import de from '../../../locales/de/bricks.json';
import en from '../../../locales/en/bricks.json';
import es from '../../../locales/es/bricks.json';
import fr from '../../../locales/fr/bricks.json';
import it from '../../../locales/it/bricks.json';
import { defineTexts } from '../../engine/index.ts';

export const texts = defineTexts('bricks', { en, de, fr, es, it });
