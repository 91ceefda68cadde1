import de from '../../../../locales/de/application-manager.json';
import en from '../../../../locales/en/application-manager.json';
import es from '../../../../locales/es/application-manager.json';
import fr from '../../../../locales/fr/application-manager.json';
import it from '../../../../locales/it/application-manager.json';
import { defineTexts } from '../../../i18n/index.ts';

export const managerTexts = defineTexts('application-manager', { en, de, fr, es, it });
