import { defineTexts } from 'cde-games/engine';

export const texts = defineTexts('snake', {
  en: {
    title: 'Snake',
    about: 'A snake that grows with every apple.',
    'preset.slow': 'Slow',
    'preset.fast': 'Fast',
    'help.goal': 'Eat the apples, and hit neither the wall nor yourself.',
  },
  de: {
    title: 'Schlange',
    about: 'Eine Schlange, die mit jedem Apfel wächst.',
    'preset.slow': 'Langsam',
    'preset.fast': 'Schnell',
    'help.goal': 'Friss die Äpfel, und stoße weder an die Wand noch an dich selbst.',
  },
  fr: {
    title: 'Serpent',
    about: 'Un serpent qui grandit à chaque pomme.',
    'preset.slow': 'Lent',
    'preset.fast': 'Rapide',
    'help.goal': 'Mangez les pommes sans heurter le mur ni vous mordre.',
  },
  es: {
    title: 'Serpiente',
    about: 'Una serpiente que crece con cada manzana.',
    'preset.slow': 'Lenta',
    'preset.fast': 'Rápida',
    'help.goal': 'Cómete las manzanas sin chocar con la pared ni contigo.',
  },
  it: {
    title: 'Serpente',
    about: 'Un serpente che cresce a ogni mela.',
    'preset.slow': 'Lento',
    'preset.fast': 'Veloce',
    'help.goal': 'Mangia le mele senza urtare il muro o te stesso.',
  },
});
