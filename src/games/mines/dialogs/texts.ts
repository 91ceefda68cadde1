import de from '../../../../locales/de/mines-dialogs.json';
import en from '../../../../locales/en/mines-dialogs.json';
import es from '../../../../locales/es/mines-dialogs.json';
import fr from '../../../../locales/fr/mines-dialogs.json';
import it from '../../../../locales/it/mines-dialogs.json';
import { defineTexts } from '../../../engine/index.ts';

export const dialogTexts = defineTexts('mines-dialogs', { en, de, fr, es, it });
