import { defineGame, type GameComponent } from '../../engine/index.ts';
import { rules } from './domain/game.ts';
import { followingTime } from './presenter/model.ts';
import { presenter } from './presenter/index.ts';
import { settingsSchema } from './presenter/settings.ts';
import type { SolitaireTypes } from './presenter/types.ts';
import { sounds } from './sounds.ts';
import { texts } from './texts.ts';
import { NATURAL_SIZE } from './view/layout.ts';
import { SolitaireView } from './view/SolitaireView.tsx';

/** How long the cards bounce before a dialog may cover them. */
const APPLAUSE = 3000;

/** Klondike, with deals that can be won. */
export const Solitaire: GameComponent = defineGame<SolitaireTypes>({
  rules,
  presenter,
  View: SolitaireView,
  texts,
  help: async () => (await import('./help.ts')).helpTexts,
  size: NATURAL_SIZE,
  settings: settingsSchema,
  undoMenu: true,
  lingering: ({ state }) => followingTime(state) + APPLAUSE,
  scores: {
    ranking: 'fastest',
    sharesSeeds: true,
    columns: [
      { label: 'status.points', value: ({ score }) => score || undefined },
      { label: 'status.moves', value: ({ details }) => details?.moves },
    ],
  },
  sounds,
  dialogs: { dealNumber: async () => (await import('./dialogs/DealNumberDialog.tsx')).DealNumberDialog },
});
