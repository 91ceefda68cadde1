import de from '../../../../locales/de/help-viewer.json';
import en from '../../../../locales/en/help-viewer.json';
import es from '../../../../locales/es/help-viewer.json';
import fr from '../../../../locales/fr/help-viewer.json';
import it from '../../../../locales/it/help-viewer.json';
import { defineTexts } from '../../../i18n/index.ts';

export const helpTexts = defineTexts('help-viewer', { en, de, fr, es, it });
