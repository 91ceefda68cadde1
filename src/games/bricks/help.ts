import de from '../../../locales/de/bricks-help.json';
import en from '../../../locales/en/bricks-help.json';
import es from '../../../locales/es/bricks-help.json';
import fr from '../../../locales/fr/bricks-help.json';
import it from '../../../locales/it/bricks-help.json';
import { defineTexts } from '../../engine/index.ts';

export const helpTexts = defineTexts('bricks-help', { en, de, fr, es, it });
