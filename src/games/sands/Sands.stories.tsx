import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameMeta, staged } from '../../../.storybook/games.tsx';
import type { PlayedGame } from '../../engine/index.ts';
import { Sands } from './index.ts';

export default { title: 'Games/Sands', ...gameMeta(Sands) } satisfies Meta;

const OUTPOST = `; Twin Rocks
; Take the crystal before they do.
; computer: none
Y1==P1=F1====....~~~~~....==###==.....
=============...~~~~~~~...=####==.....
=============....~~~~~.....=##==......
O1=P1========...++*++.......===.......
=======T1=L1=..++***++................
S1=R1========..+*****+......G2=Y2====.
==========G1=...++**+.......=========.
=============.C1..++..H1....P2=======.
..=======...................=========.`;

const duel = (row: string): string => `; computer: none\n${row}`;

function press({ input }: PlayedGame, ...codes: string[]): void {
  for (const code of codes) {
    input.keyDown(code);
    input.keyUp(code);
  }
}

function after(milliseconds: number, ...codes: string[]): (game: PlayedGame) => Promise<void> {
  return (game) => {
    game.clock.frameRate = 10;
    press(game, 'Space', ...codes);
    return game.wait(milliseconds);
  };
}

export const Playable: StoryObj = {};

export const GrandBattle: StoryObj = { args: { preset: 'grand-battle' } };

export const Briefing: StoryObj = staged(Sands, () => {}, { preset: 'mission-3' });

export const Tutorial: StoryObj = staged(Sands, after(500, 'KeyE', 'Enter', 'Enter'));

export const Building: StoryObj = staged(Sands, after(4000, 'KeyN', 'KeyN', 'KeyO', 'KeyE'), {
  levels: [OUTPOST],
});

export const Placing: StoryObj = staged(Sands, async (game) => {
  await after(7500, 'KeyR')(game);
  press(game, 'KeyR');
});

export const LowPower: StoryObj = staged(Sands, after(1000), { levels: [OUTPOST.replaceAll('P1', '==')] });

export const Paused: StoryObj = staged(Sands, after(0, 'Escape'), { preset: 'mission-4' });

export const Won: StoryObj = staged(Sands, after(8000), { levels: [duel('.T1.T1.C2.')] });

export const Lost: StoryObj = staged(Sands, after(8000), { levels: [duel('.C1.T2.T2.')] });

export const OnAPhone: StoryObj = staged(Sands, after(4000, 'KeyN'), {
  levels: [OUTPOST],
  style: { width: 360, height: 640 },
});

export const Help: StoryObj = staged(Sands, ({ session }) =>
  session.dispatch({ type: 'dialog', name: 'help' }),
);

export const FaultyMap: StoryObj = staged(Sands, () => {}, { levels: ['Y1..\n.T..'] });
