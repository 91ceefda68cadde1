import de from '../../../locales/de/realtime.json';
import en from '../../../locales/en/realtime.json';
import es from '../../../locales/es/realtime.json';
import fr from '../../../locales/fr/realtime.json';
import it from '../../../locales/it/realtime.json';
import { defineTexts } from '../../i18n/index.ts';

export const realtimeTexts = defineTexts('realtime', { en, de, fr, es, it });
