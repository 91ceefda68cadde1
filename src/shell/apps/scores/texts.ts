import de from '../../../../locales/de/scores.json';
import en from '../../../../locales/en/scores.json';
import es from '../../../../locales/es/scores.json';
import fr from '../../../../locales/fr/scores.json';
import it from '../../../../locales/it/scores.json';
import { defineTexts } from '../../../i18n/index.ts';

export const scoresTexts = defineTexts('scores', { en, de, fr, es, it });
