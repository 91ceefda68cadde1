import de from '../../../../locales/de/solitaire-dialogs.json';
import en from '../../../../locales/en/solitaire-dialogs.json';
import es from '../../../../locales/es/solitaire-dialogs.json';
import fr from '../../../../locales/fr/solitaire-dialogs.json';
import it from '../../../../locales/it/solitaire-dialogs.json';
import { defineTexts } from '../../../engine/index.ts';

export const dialogTexts = defineTexts('solitaire-dialogs', { en, de, fr, es, it });
