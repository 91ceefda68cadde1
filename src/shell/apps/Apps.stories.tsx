import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent, waitFor } from 'storybook/test';
import { createMemoryStorage, type StorageAdapter } from '../../engine/index.ts';
import { tablesOf } from '../../engine/dialogs/names.ts';
import { Scoreboard } from '../../engine/scores/Scoreboard.ts';
import { Database } from '../../engine/storage/Database.ts';
import { Desktop, games } from '../../index.ts';
import { loadGame } from '../app.ts';

export default {
  title: 'Desktop/Apps',
  component: Desktop,
  args: { storage: 'memory', style: { height: 660 } },
  parameters: { controls: { disable: true }, docs: { story: { inline: false, height: '700px' } } },
} satisfies Meta<typeof Desktop>;

type Story = StoryObj<typeof Desktop>;

/** Opens an app and clicks through it. Selectors, unlike names, hold in every language. */
function opened(app: string, ...selectors: string[]): Story {
  return {
    args: { defaultOpen: [app] },
    async play({ canvasElement }) {
      for (const selector of selectors) {
        const find = (): Element => {
          const element = canvasElement.querySelector(selector);
          if (!element) throw new Error(`Nothing matches ${selector}.`);
          return element;
        };
        await userEvent.click(await waitFor(find, { timeout: 15_000 }));
      }
    },
  };
}

const topic = (number: number): string => `.cde-style-topic:nth-child(${number})`;
const FIRST_GAME = '.cde-book-index > :nth-child(2)';

/** Three wins in the first game's first table. */
async function storageWithResults(): Promise<StorageAdapter> {
  const storage = createMemoryStorage();
  const { definition } = (await loadGame(games[0]!))!;
  const scoreboard = new Scoreboard(new Database(async () => storage, 'default'), definition.rules.id);
  const won = { table: tablesOf(definition)[0]!, won: true, ranked: true, score: 0, seed: 1, name: '' };
  for (const [day, time] of [41_280, 27_905, 19_440].entries()) {
    await scoreboard.add({ ...won, id: String(day), time, date: Date.UTC(2026, 4, day + 1, 12) });
  }
  return storage;
}

const withResults: Story = {
  loaders: [async () => ({ storage: await storageWithResults() })],
  render: (args, { loaded }) => <Desktop {...args} storage={loaded.storage as StorageAdapter} />,
};

export const StyleManager: Story = opened('style-manager');
export const Color: Story = opened('style-manager', topic(1));
export const ModifyColor: Story = opened('style-manager', topic(1), '.cde-swatch');
export const AddPalette: Story = opened('style-manager', topic(1), '.cde-color-commands > :first-child');
export const Font: Story = opened('style-manager', topic(2));
export const Backdrop: Story = opened('style-manager', topic(3));
export const Language: Story = opened('style-manager', topic(4));
export const Sound: Story = opened('style-manager', topic(5));
export const ApplicationManager: Story = opened('application-manager');
export const HelpOnTheDesktop: Story = opened('help-viewer');
export const HelpOnAGame: Story = opened('help-viewer', FIRST_GAME);
export const NoScores: Story = opened('scores');
export const Scores: Story = { ...opened('scores'), ...withResults };
export const ScoresOfAGame: Story = { ...opened('scores', FIRST_GAME), ...withResults };
