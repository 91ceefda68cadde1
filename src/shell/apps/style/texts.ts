import de from '../../../../locales/de/style-manager.json';
import en from '../../../../locales/en/style-manager.json';
import es from '../../../../locales/es/style-manager.json';
import fr from '../../../../locales/fr/style-manager.json';
import it from '../../../../locales/it/style-manager.json';
import { defineTexts } from '../../../i18n/index.ts';

export const styleTexts = defineTexts('style-manager', { en, de, fr, es, it });
