import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, useState, type ReactNode } from 'react';
import type { GameHandle, GameResult, StorageAdapter } from '../src/engine/index.ts';
import { Diver } from '../src/games/diver/index.ts';
import { Mines } from '../src/games/mines/index.ts';
import { verify } from '../src/games/mines/rules.ts';
import { Paddle } from '../src/games/paddle/index.ts';
import { Button } from '../src/theme/index.ts';

/** Ways to put a game into your own page. "Show code" has each recipe. */
export default {
  title: 'Embedding/Recipes',
  parameters: { docs: { source: { type: 'code' } } },
} satisfies Meta;

/** A game has a natural size, shrinks to its container, and stretches when you say so. */
export const FillingABox: StoryObj = {
  render: () => (
    <div style={{ width: 320, height: 280, resize: 'both', overflow: 'hidden' }}>
      <Paddle storage="memory" style={{ width: '100%', height: '100%' }} />
    </div>
  ),
};

/** Without the menu bar, your own buttons drive the game through its `ref`. */
export const OwnControls: StoryObj = {
  render: function OwnControls(): ReactNode {
    const game = useRef<GameHandle>(null);
    return (
      <>
        <Button onClick={() => game.current?.newGame({ preset: 'intermediate' })}>Larger board</Button>
        <Mines ref={game} storage="memory" menuBar={false} />
      </>
    );
  },
};

/** `onFinish` gives a record, and `verify` plays it again: on a server, in practice. */
export const VerifiedResults: StoryObj = {
  render: function VerifiedResults(): ReactNode {
    const [result, setResult] = useState<GameResult>();
    return (
      <>
        <Mines storage="memory" onFinish={setResult} />
        <pre>{result ? JSON.stringify(verify(result.record), null, 2) : 'Finish a game.'}</pre>
      </>
    );
  },
};

/** Replace single texts, or add a language; English fills its gaps. */
export const OwnTexts: StoryObj = {
  render: () => (
    <Mines
      storage="memory"
      locale="nl"
      texts={{ nl: { engine: { 'menu.game': '&Spel', 'menu.options': '&Opties' } } }}
    />
  ),
};

/** A level is a text. */
export const OwnLevels: StoryObj = {
  render: () => (
    <Diver storage="memory" levels={['; The shallows\n.D.......\n##.##.##.\n#P.#H...P\n#########']} />
  ),
};

/** When storage fails, the game goes on and says so. */
export const FailingStorage: StoryObj = {
  render() {
    const offline = (): Promise<never> => Promise.reject(new Error('offline'));
    const storage: StorageAdapter = { get: offline, list: offline, update: offline };
    return <Mines storage={storage} />;
  },
};

/** While storage is slow, the game waits for its save. New Game ends the wait. */
export const SlowStorage: StoryObj = {
  render() {
    const unanswered = (): Promise<never> => new Promise(() => {});
    const storage: StorageAdapter = { get: unanswered, list: unanswered, update: unanswered };
    return <Mines storage={storage} />;
  },
};
