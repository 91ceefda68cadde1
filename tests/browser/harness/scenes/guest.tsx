import type { CSSProperties } from 'react';
import { loadGame } from '../games.ts';

const load = async (id: string) =>
  id === 'desktop' ? (await import('../../../../src/index.ts')).Desktop : loadGame(id);
const games = await Promise.all(new URLSearchParams(location.search).get('id')!.split(',').map(load));

/** Somebody else's page: a form, with games in boxes between its own elements. */
export default function GuestScene({ box, ...props }: { box?: CSSProperties }) {
  return (
    <form id="host" onSubmit={() => console.error('The host form was submitted.')}>
      <h1>Host</h1>
      <input aria-label="Before" />
      {games.map((Game, index) => (
        <div key={index} data-box style={box}>
          <Game storageKey={String(index)} {...props} />
        </div>
      ))}
      <button type="button">After</button>
      <p className="host-text">
        Text with <u>a mark</u>
      </p>
    </form>
  );
}
